//! The names of the files in the output folder. Each submission's own files are named in `record`.

pub const PAGE: &str = "index.html";
pub const GRADEBOOK: &str = "grades.csv";
pub const MARKS: &str = "marks.csv";
pub const JSON: &str = "results.json";
pub const UPLOAD_GRADES: &str = "upload/grades.csv";
pub const UPLOAD_FEEDBACK: &str = "upload/feedback.zip";
pub const FEEDBACK: &str = "feedback";
pub const DRAFTS: &str = "drafts";
/// Where the reports of earlier runs are set aside.
pub const EARLIER: &str = "earlier";
pub const FINDINGS: &str = ".replay-findings";
pub const LEDGER: &str = ".replay-marks";
pub const HISTORY: &str = ".replay-versions";
pub const LOCK: &str = ".replay-lock";
