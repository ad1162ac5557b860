//! The rules and readings of Zanzibar.

use crate::base::text::plural;
use crate::games::RollLimitFrom;
use crate::games::info::{readings, rules};
use crate::games::{House, Reading, Readings, Rule, Tags};

rules! {
    SETUP "setup"
        "Each player begins with 20 chips."
        "A start with 20 chips each.",
    DIE "die"
        "A roll is three dice, each as likely to show one number from 1 to 6 as another."
        "Every roll.",
    THREE_ROLLS "three_rolls"
        "The player who leads a round may roll up to three times."
        "The leader makes a third roll.",
    ROLL_LIMIT "roll_limit"
        "The others may roll up to as many times as the leader did in that round."
        "That limit stops a later player below three rolls.",
    POINTS "points"
        "A hand that is no combination scores 100 for each 1, 60 for each 6, and the face for other dice."
        "A player ends with such a hand.",
    RANK_123 "rank_123"
        "1-2-3 is higher than any points hand."
        "A round in which it beats a lower kind.",
    RANK_TRIPLE "rank_triple"
        "Three of a kind is higher than 1-2-3 and any points hand."
        "A round in which it beats a lower kind.",
    TRIPLE_ORDER "triple_order"
        "Triples rank in one order: as listed (1-1-1 down to 6-6-6), all equal, by face, or by points."
        "A round with two different triples.",
    RANK_ZANZIBAR "rank_zanzibar"
        "4-5-6, the Zanzibar, is the highest hand."
        "A round in which it beats a lower kind.",
    ANY_ORDER "any_order"
        "A hand is the same in whatever order its dice fall."
        "1-2-3 or 4-5-6 falls in another order.",
    LOWEST_RECEIVES "lowest_receives"
        "Every other player pays chips to the one with the round's lowest hand."
        "Chips move.",
    PAY_POINTS "pay_points"
        "Each pays 1 chip when the round's highest hand is a points hand."
        "Chips move at that rate.",
    PAY_123 "pay_123"
        "Each pays 2 chips when the round's highest hand is 1-2-3."
        "Chips move at that rate.",
    PAY_TRIPLE "pay_triple"
        "Each pays 3 chips when the round's highest hand is three of a kind."
        "Chips move at that rate.",
    PAY_ZANZIBAR "pay_zanzibar"
        "Each pays 4 chips when the round's highest hand is 4-5-6."
        "Chips move at that rate.",
    ZERO_WINS "zero_wins"
        "As soon as a round leaves a player without chips, the game is over and that player has won."
        "That ending.",
    @source USES_LOOP "uses_loop"
        "A player's repeated rolls come from a for or while loop.";
    @source REQUIRED_FUNCTIONS "required_functions"
        "The program has Roll_Three_Dice, Get_High_Score (which calls it), Transfer_Chips, and Determine_Round_Winner (which calls that).";
}

readings! {
    Counted "hand" "Which of a player's rolls counts?" {
        Best "best" "the best",
        Last "last" "the last",
    }
    Triples "triples" "How do triples rank?" {
        Listed "listed" "1-1-1 highest, 6-6-6 lowest",
        Equal "equal" "all alike",
        ByFace "by_face" "6-6-6 highest, 1-1-1 lowest",
        ByPoints "by_points" "1-1-1, then 6-6-6 down to 2-2-2",
    }
    Keep "keep" "May a player set dice aside between rolls?" {
        None "none" "no",
        Allowed "allowed" "yes, with a decision such as `keep 1 6`",
    }
    Leader "leader" "Who leads the next round?" {
        Same "same" "the same player",
        Winner "winner" "the highest hand, or the earliest roller among equals",
        Next "next" "the next seat",
        Loser "loser" "whoever received the chips, or the same player if none moved",
    }
    TiedLowest "tied_lowest" "Who receives when the lowest hands tie?" {
        Last "last" "the last of them to roll",
        First "first" "the first of them to roll",
        LowestSeat "lowest_seat" "the lowest seat",
        Nobody "nobody" "nobody, and no chips move",
    }
    ShortPay "short_pay" "What if a player holds less than is due?" {
        Capped "capped" "they pay what they hold",
        Full "full" "they drop to 0, and the receiver still gets the whole sum",
    }
    TiedFinish "tied_finish" "Who wins when several run out together?" {
        Shared "shared" "all of them",
        BestHand "best_hand" "the highest hand, or the earliest roller among equals",
        First "first" "the lowest seat",
    }
}

pub(super) fn restate(rule: Tags, house: House, _players: usize) -> Option<String> {
    let chips = |count: u32| plural(count as usize, "chip");
    let pays = |due, hand| {
        format!(
            "Each pays {} when the round's highest hand is {hand}.",
            chips(due)
        )
    };
    let [points, run, triple, zanzibar] = house.payouts;
    Some(match rule {
        SETUP => format!("Each player begins with {}.", chips(house.starting_tokens)),
        ROLL_LIMIT if house.roll_limit_from == RollLimitFrom::Previous => {
            "Each later player may roll up to as many times as the one before did.".to_owned()
        }
        PAY_POINTS => pays(points, "a points hand"),
        PAY_123 => pays(run, "1-2-3"),
        PAY_TRIPLE => pays(triple, "three of a kind"),
        PAY_ZANZIBAR => pays(zanzibar, "4-5-6"),
        _ => return None,
    })
}
