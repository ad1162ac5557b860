//! The exit statuses.

/// How a command ended. The variants run from best to worst, so `max` combines two results.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum ExitStatus {
    Success = 0,
    /// Something did not pass, or was not found.
    Failed = 1,
    /// Some of the input was bad, and the error has been reported already.
    BadInput = 2,
}
