//! Edits and reads a marks file, as a teacher with a spreadsheet would.

/// The file with these cells typed down a column, which is added if it is not there.
pub fn with_cells(marks: &str, heading: &str, cells: &[&str]) -> String {
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .from_reader(marks.as_bytes());
    let mut rows: Vec<Vec<String>> = reader.deserialize().map(Result::unwrap).collect();
    let existing = rows[0].iter().position(|cell| cell.starts_with(heading));
    let column = existing.unwrap_or(rows[0].len());
    if existing.is_none() {
        for row in &mut rows {
            row.push(String::new());
        }
        rows[0][column] = heading.to_owned();
    }
    for (row, cell) in rows[1..].iter_mut().zip(cells) {
        row[column] = (*cell).to_owned();
    }
    let mut writer = csv::Writer::from_writer(Vec::new());
    for row in rows {
        writer.write_record(row).unwrap();
    }
    String::from_utf8(writer.into_inner().unwrap()).unwrap()
}

/// Each line must be as it was typed, with a stamp after it.
#[track_caller]
pub fn assert_only_stamped(now: &str, typed: &str) {
    const BYTE_ORDER_MARK: char = '\u{feff}';
    let now = now.trim_start_matches(BYTE_ORDER_MARK);
    let typed: Vec<&str> = typed.trim_start_matches(BYTE_ORDER_MARK).lines().collect();
    assert_eq!(without_last_column(now), typed);
}

pub fn without_last_column(csv: &str) -> Vec<&str> {
    let split = csv.lines().map(|line| line.rsplit_once(',').unwrap());
    split.map(|(rest, _last)| rest).collect()
}
