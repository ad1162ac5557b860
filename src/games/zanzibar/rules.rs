//! The rules and readings of Zanzibar.

use crate::base::text::plural;
use crate::games::reading::readings;
use crate::games::rule::rules;
use crate::games::{HouseRules, Reading, Readings, RollLimitFrom, Rule, Tags};

rules! {
    SETUP {
        id: "setup",
        text: "Each player begins with 20 chips.",
        exercised: "A start with 20 chips each.",
    }
    DIE {
        id: "die",
        text: "A roll is three dice, each as likely to show one number from 1 to 6 as another.",
        exercised: "Every roll.",
    }
    THREE_ROLLS {
        id: "three_rolls",
        text: "The player who leads a round may roll up to three times.",
        exercised: "The leader makes a third roll.",
    }
    ROLL_LIMIT {
        id: "roll_limit",
        text: "The others may roll up to as many times as the leader did in that round.",
        exercised: "That limit stops a later player below three rolls.",
    }
    POINTS {
        id: "points",
        text: "A hand that is no combination scores 100 for each 1, 60 for each 6, and the face for other dice.",
        exercised: "A player ends with such a hand.",
    }
    RANK_123 {
        id: "rank_123",
        text: "1-2-3 is higher than any points hand.",
        exercised: "A round in which it beats a lower kind.",
    }
    RANK_TRIPLE {
        id: "rank_triple",
        text: "Three of a kind is higher than 1-2-3 and any points hand.",
        exercised: "A round in which it beats a lower kind.",
    }
    TRIPLE_ORDER {
        id: "triple_order",
        text: "Triples rank in one order: as listed (1-1-1 down to 6-6-6), all equal, by face, or by points.",
        exercised: "A round with two different triples.",
    }
    RANK_ZANZIBAR {
        id: "rank_zanzibar",
        text: "4-5-6, the Zanzibar, is the highest hand.",
        exercised: "A round in which it beats a lower kind.",
    }
    ANY_ORDER {
        id: "any_order",
        text: "A hand is the same in whatever order its dice fall.",
        exercised: "1-2-3 or 4-5-6 falls in another order.",
    }
    LOWEST_RECEIVES {
        id: "lowest_receives",
        text: "Every other player pays chips to the one with the round's lowest hand.",
        exercised: "Chips move.",
    }
    PAY_POINTS {
        id: "pay_points",
        text: "Each pays 1 chip when the round's highest hand is a points hand.",
        exercised: "Chips move at that rate.",
    }
    PAY_123 {
        id: "pay_123",
        text: "Each pays 2 chips when the round's highest hand is 1-2-3.",
        exercised: "Chips move at that rate.",
    }
    PAY_TRIPLE {
        id: "pay_triple",
        text: "Each pays 3 chips when the round's highest hand is three of a kind.",
        exercised: "Chips move at that rate.",
    }
    PAY_ZANZIBAR {
        id: "pay_zanzibar",
        text: "Each pays 4 chips when the round's highest hand is 4-5-6.",
        exercised: "Chips move at that rate.",
    }
    ZERO_WINS {
        id: "zero_wins",
        text: "As soon as a round leaves a player without chips, the game is over and that player has won.",
        exercised: "That ending.",
    }
    @source USES_LOOP {
        id: "uses_loop",
        text: "A player's repeated rolls come from a for or while loop.",
    }
    @source REQUIRED_FUNCTIONS {
        id: "required_functions",
        text: "The program has Roll_Three_Dice, Get_High_Score (which calls it), Transfer_Chips, and Determine_Round_Winner (which calls that).",
    }
}

readings! {
    CountedRoll {
        id: "hand",
        question: "Which of a player's rolls counts?",
        Best("best", "the best"),
        Last("last", "the last"),
    }
    Triples {
        id: "triples",
        question: "How do triples rank?",
        Listed("listed", "1-1-1 highest, 6-6-6 lowest"),
        Equal("equal", "all alike"),
        ByFace("by_face", "6-6-6 highest, 1-1-1 lowest"),
        ByPoints("by_points", "1-1-1, then 6-6-6 down to 2-2-2"),
    }
    Keep {
        id: "keep",
        question: "May a player set dice aside between rolls?",
        None("none", "no"),
        Allowed("allowed", "yes, with a decision such as `keep 1 6`"),
    }
    Leader {
        id: "leader",
        question: "Who leads the next round?",
        Same("same", "the same player"),
        Winner("winner", "the highest hand, or the earliest roller among equals"),
        Next("next", "the next seat"),
        Loser("loser", "whoever received the chips, or the same player if none moved"),
    }
    TiedLowest {
        id: "tied_lowest",
        question: "Who receives when the lowest hands tie?",
        Last("last", "the last of them to roll"),
        First("first", "the first of them to roll"),
        LowestSeat("lowest_seat", "the lowest seat"),
        Nobody("nobody", "nobody, and no chips move"),
    }
    ShortPay {
        id: "short_pay",
        question: "What if a player holds less than is due?",
        Capped("capped", "they pay what they hold"),
        Full("full", "they drop to 0, and the receiver still gets the whole sum"),
    }
    TiedFinish {
        id: "tied_finish",
        question: "Who wins when several run out together?",
        Shared("shared", "all of them"),
        BestHand("best_hand", "the highest hand, or the earliest roller among equals"),
        First("first", "the lowest seat"),
    }
}

/// The text of a rule that a setting changes, under a teacher's settings.
pub(super) fn restate(rule: Tags, house: HouseRules, _players: usize) -> Option<String> {
    let [for_points, for_123, for_triple, for_zanzibar] = house.payouts;
    let text = match rule {
        SETUP => format!("Each player begins with {}.", chips(house.starting_tokens)),
        ROLL_LIMIT if house.roll_limit_from == RollLimitFrom::Previous => {
            "Each later player may roll up to as many times as the one before did.".to_owned()
        }
        PAY_POINTS => payment_text(for_points, "a points hand"),
        PAY_123 => payment_text(for_123, "1-2-3"),
        PAY_TRIPLE => payment_text(for_triple, "three of a kind"),
        PAY_ZANZIBAR => payment_text(for_zanzibar, "4-5-6"),
        _ => return None,
    };
    Some(text)
}

fn payment_text(due: u32, hand: &str) -> String {
    let due = chips(due);
    format!("Each pays {due} when the round's highest hand is {hand}.")
}

fn chips(count: u32) -> String {
    plural(count as usize, "chip")
}
