//! The order of the requests that are left after a crash. There are few restarts, so each must
//! reach as many rules as it can before the program meets its fatal situation again.

use crate::games::{GameInfo, Tags};

/// A rule is suspected of causing crashes while the program has survived at most this many of its
/// turns for each crash. A rule that is in most turns is soon cleared, and a rare one is not.
const SURVIVALS_PER_CRASH: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RequestStatus {
    Waiting,
    Answered,
    /// The program broke down on it.
    Fatal,
}

pub struct TaggedRequest {
    /// The rules that the request exercises.
    pub tags: Tags,
    pub status: RequestStatus,
}

/// What a waiting request is sorted by, with the field that counts most first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Priority {
    suspected_rules: usize,
    /// How often its rarest rule will have been tried before it.
    earlier_tries: usize,
    index: usize,
}

/// The indices of the waiting requests, in the order in which to send them. Those with the fewest
/// suspected rules come first, and among them those whose rules have been tried least.
pub fn order(info: &GameInfo, requests: &[TaggedRequest]) -> Vec<usize> {
    let rules_of =
        |request: &TaggedRequest| info.rules_in(request.tags).map(|rule| rule.tag.place());
    let count_by_rule = |status: RequestStatus| {
        let mut counts = vec![0; info.rules.len()];
        for request in requests.iter().filter(|request| request.status == status) {
            for rule in rules_of(request) {
                counts[rule] += 1;
            }
        }
        counts
    };
    let survivals = count_by_rule(RequestStatus::Answered);
    let crashes = count_by_rule(RequestStatus::Fatal);
    let is_suspected =
        |&rule: &usize| crashes[rule] > 0 && survivals[rule] <= crashes[rule] * SURVIVALS_PER_CRASH;

    let mut waiting = Vec::new();
    for (index, request) in requests.iter().enumerate() {
        if request.status == RequestStatus::Waiting {
            waiting.push(Priority {
                suspected_rules: rules_of(request).filter(is_suspected).count(),
                earlier_tries: 0,
                index,
            });
        }
    }
    waiting.sort_unstable();

    // Each request counts as a try for the later ones, so that the rules take turns.
    let mut tries = survivals;
    for priority in &mut waiting {
        let request = &requests[priority.index];
        priority.earlier_tries = rules_of(request).map(|rule| tries[rule]).min().unwrap_or(0);
        for rule in rules_of(request) {
            tries[rule] += 1;
        }
    }
    waiting.sort_unstable();
    waiting.iter().map(|priority| priority.index).collect()
}
