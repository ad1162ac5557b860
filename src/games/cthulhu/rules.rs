//! The rules and readings of Cthulhu Dice.

use crate::base::text::{in_words, plural};
use crate::games::dice::MOST_FACES;
use crate::games::reading::readings;
use crate::games::rule::rules;
use crate::games::{HouseRules, Reading, Readings, Rule, Tags};

rules! {
    SETUP {
        id: "setup",
        text: "Each player begins with 3 tokens, and the rest of the 18 are Cthulhu's. The homework seats four, the first a human.",
        exercised: "A start with 3 tokens each.",
    }
    DIE {
        id: "die",
        text: "Of the die's twelve sides, five are Yellow Signs and four are Tentacles; Elder Sign, Cthulhu and Eye have one each.",
        exercised: "Every roll.",
    }
    TURN_ORDER {
        id: "turn_order",
        text: "The next seat casts next, and the first seat follows the last.",
        exercised: "The end of a turn that does not end the game.",
    }
    MAD_ATTACKS {
        id: "mad_attacks",
        text: "Having no tokens does not cost a player their turn as caster.",
        exercised: "An attack by a mad caster.",
    }
    VICTIM_SANE {
        id: "victim_sane",
        text: "The caster's victim is someone else who holds a token at that moment.",
        exercised: "Every choice of victim, and the refusal of an illegal one.",
    }
    AI_TARGET {
        id: "ai_target",
        text: "A computer caster picks the opponent who holds the most tokens.",
        exercised: "Every attack by a computer player.",
    }
    AI_TIE {
        id: "ai_tie",
        text: "When several opponents hold the most, a computer caster picks the first in line.",
        exercised: "Such an attack with two or more equals.",
    }
    COUNTERATTACK {
        id: "counterattack",
        text: "Once the attack is settled, the victim rolls back at the caster.",
        exercised: "Every counterattack.",
    }
    YELLOW_SIGN {
        id: "yellow_sign",
        text: "A Yellow Sign rolled by the caster sends one of the victim's tokens to Cthulhu.",
        exercised: "That token moves.",
    }
    YELLOW_SIGN_COUNTER {
        id: "yellow_sign_counter",
        text: "A Yellow Sign rolled by the victim sends one of the caster's tokens to Cthulhu.",
        exercised: "That token moves.",
    }
    TENTACLE {
        id: "tentacle",
        text: "A Tentacle rolled by the caster moves a token from the victim to the caster.",
        exercised: "The victim loses that token.",
    }
    TENTACLE_COUNTER {
        id: "tentacle_counter",
        text: "A Tentacle rolled by the victim also moves a token from the victim to the caster.",
        exercised: "The victim loses that token.",
    }
    TENTACLE_MAD_CASTER {
        id: "tentacle_mad_caster",
        text: "A caster who is mad when the Tentacle falls does not get the token: Cthulhu does.",
        exercised: "That token goes to Cthulhu.",
    }
    NOTHING_TO_LOSE {
        id: "nothing_to_lose",
        text: "An empty hand stays at zero, and nobody gains a token from it.",
        exercised: "A Yellow Sign, Tentacle or Cthulhu falls on a mad player.",
    }
    ELDER_SIGN {
        id: "elder_sign",
        text: "An Elder Sign gives whoever rolled it one of Cthulhu's tokens.",
        exercised: "That token moves.",
    }
    ELDER_SIGN_CAP {
        id: "elder_sign_cap",
        text: "An Elder Sign gives nothing when, and only when, the players hold all 18 tokens between them.",
        exercised: "An Elder Sign finds Cthulhu with no token.",
    }
    ELDER_SIGN_REVIVES {
        id: "elder_sign_revives",
        text: "An Elder Sign works for a mad roller too, who is then sane.",
        exercised: "A mad roller gains that token.",
    }
    CTHULHU {
        id: "cthulhu",
        text: "The Cthulhu face takes a token from each player, the roller included.",
        exercised: "At least one token moves.",
    }
    EYE_HUMAN {
        id: "eye_human",
        text: "A human's Eye, on the attack or the counterattack, becomes whichever other face they choose.",
        exercised: "That choice, and the refusal of the Eye as one.",
    }
    EYE_AI {
        id: "eye_ai",
        text: "A computer player's Eye is rolled again until another face shows.",
        exercised: "A computer player rolls the Eye.",
    }
    END_OF_TURN {
        id: "end_of_turn",
        text: "The winner is looked for when the turn is over, not between attack and counterattack.",
        exercised: "An attack leaves fewer than two players sane.",
    }
    LAST_SANE_WINS {
        id: "last_sane_wins",
        text: "A turn that ends with exactly one sane player ends the game, and that player wins.",
        exercised: "That ending.",
    }
    CTHULHU_WINS {
        id: "cthulhu_wins",
        text: "A turn that ends with everyone mad ends the game, and Cthulhu wins.",
        exercised: "That ending.",
    }
}

readings! {
    AiTie {
        id: "ai_tie",
        question: "Who is first in line among equals?",
        LowestSeat("lowest_seat", "the lowest seat"),
        AfterCaster("after_caster", "the nearest seat after the caster's"),
    }
    MadVictim {
        id: "mad_victim",
        question: "Does a victim whom the attack drove mad roll back?",
        Counters("counters", "yes"),
        Silent("silent", "no"),
    }
    MadCaster {
        id: "mad_caster",
        question: "Is a mad caster counterattacked?",
        Countered("countered", "yes"),
        Spared("spared", "not if mad after the attack"),
        SparedFromStart("spared_from_start", "not if mad when the turn began"),
    }
}

/// The text of a rule that has numbers in it, with a teacher's numbers.
pub(super) fn restate(rule: Tags, house: HouseRules, players: usize) -> Option<String> {
    let max_tokens = house.max_tokens?;
    match rule {
        SETUP => Some(format!(
            "Each player begins with {}, and the rest of the {max_tokens} are Cthulhu's. \
             The homework seats {}, the first a human.",
            plural(house.starting_tokens as usize, "token"),
            in_words(players)
        )),
        DIE => Some(die_text(house.sides.map(usize::from))),
        ELDER_SIGN_CAP => Some(format!(
            "An Elder Sign gives nothing when, and only when, the players hold all {max_tokens} \
             tokens between them."
        )),
        _ => None,
    }
}

fn die_text(sides: [usize; MOST_FACES]) -> String {
    let [yellow_signs, tentacles, elder_signs, cthulhus, eyes, _] = sides;
    let all_sides = match sides.iter().sum() {
        1 => "one side".to_owned(),
        count => format!("{} sides", in_words(count)),
    };
    let yellow_signs = so_many_are(yellow_signs, "Yellow Sign");
    let tentacles = so_many_are(tentacles, "Tentacle");
    let [elder, cthulhu, eye] = [elder_signs, cthulhus, eyes].map(in_words);
    let rare_faces = if elder == cthulhu && elder == eye {
        format!("Elder Sign, Cthulhu and Eye have {elder} each")
    } else {
        format!("Elder Sign has {elder}, Cthulhu {cthulhu} and Eye {eye}")
    };
    format!("Of the die's {all_sides}, {yellow_signs} and {tentacles}; {rare_faces}.")
}

/// "one is a Tentacle", "four are Tentacles".
fn so_many_are(count: usize, face: &str) -> String {
    match count {
        1 => format!("one is a {face}"),
        _ => format!("{} are {face}s", in_words(count)),
    }
}
