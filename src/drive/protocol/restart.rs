//! The order of the requests that are left after a crash. There are few restarts, so each must
//! reach as many rules as it can before the program meets its fatal situation again.

use crate::games::{GameInfo, Tags};

/// A rule is suspected while the program survived at most this many of its turns for each crash.
const SURVIVALS_PER_CRASH: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fate {
    Waiting,
    Answered,
    Fatal,
}

/// The waiting requests, given the rules and the fate of every request. Those with the fewest
/// suspected rules come first, and among them those with the rules that were least put so far.
pub fn order(info: &GameInfo, requests: &[(Tags, Fate)]) -> Vec<usize> {
    let places = |tags: Tags| info.rules_in(tags).map(|rule| rule.tag.place());
    let count = |wanted: Fate| {
        let mut counts = vec![0; info.rules.len()];
        for &(tags, _) in requests.iter().filter(|(_, fate)| *fate == wanted) {
            places(tags).for_each(|place| counts[place] += 1);
        }
        counts
    };
    let (survived, fatal) = (count(Fate::Answered), count(Fate::Fatal));
    let is_suspect =
        |&place: &usize| fatal[place] > 0 && survived[place] <= fatal[place] * SURVIVALS_PER_CRASH;
    let mut waiting: Vec<(usize, usize, usize)> = (requests.iter().enumerate())
        .filter(|(_, (_, fate))| *fate == Fate::Waiting)
        .map(|(request, &(tags, _))| (places(tags).filter(is_suspect).count(), 0, request))
        .collect();
    waiting.sort_unstable();
    let mut put = survived;
    for (_, rarest, request) in &mut waiting {
        let tags = requests[*request].0;
        *rarest = places(tags).map(|place| put[place]).min().unwrap_or(0);
        places(tags).for_each(|place| put[place] += 1);
    }
    waiting.sort_unstable();
    waiting.into_iter().map(|(.., request)| request).collect()
}
