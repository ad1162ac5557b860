//! The precision of points, which rubrics, marks and scores share.

/// Rounds to hundredths, which is how every report shows points.
pub fn rounded(points: f64) -> f64 {
    // Adding zero turns the -0 of an empty sum into 0.
    (points * 100.0).round() / 100.0 + 0.0
}
