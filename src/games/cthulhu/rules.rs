//! The rules and readings of Cthulhu Dice.

use crate::base::text::{in_words, plural};
use crate::games::info::{readings, rules};
use crate::games::{House, Reading, Readings, Rule, Tags};

rules! {
    SETUP "setup"
        "Each player begins with 3 tokens, and the rest of the 18 are Cthulhu's. The homework seats four, the first a human."
        "A start with 3 tokens each.",
    DIE "die"
        "Of the die's twelve sides, five are Yellow Signs and four are Tentacles; Elder Sign, Cthulhu and Eye have one each."
        "Every roll.",
    TURN_ORDER "turn_order"
        "The next seat casts next, and the first seat follows the last."
        "The end of a turn that does not end the game.",
    MAD_ATTACKS "mad_attacks"
        "Having no tokens does not cost a player their turn as caster."
        "An attack by a mad caster.",
    VICTIM_SANE "victim_sane"
        "The caster's victim is someone else who holds a token at that moment."
        "Every choice of victim, and the refusal of an illegal one.",
    AI_TARGET "ai_target"
        "A computer caster picks the opponent who holds the most tokens."
        "Every attack by a computer player.",
    AI_TIE "ai_tie"
        "When several opponents hold the most, a computer caster picks the first in line."
        "Such an attack with two or more equals.",
    COUNTERATTACK "counterattack"
        "Once the attack is settled, the victim rolls back at the caster."
        "Every counterattack.",
    YELLOW_SIGN "yellow_sign"
        "A Yellow Sign rolled by the caster sends one of the victim's tokens to Cthulhu."
        "That token moves.",
    YELLOW_SIGN_COUNTER "yellow_sign_counter"
        "A Yellow Sign rolled by the victim sends one of the caster's tokens to Cthulhu."
        "That token moves.",
    TENTACLE "tentacle"
        "A Tentacle rolled by the caster moves a token from the victim to the caster."
        "The victim loses that token.",
    TENTACLE_COUNTER "tentacle_counter"
        "A Tentacle rolled by the victim also moves a token from the victim to the caster."
        "The victim loses that token.",
    TENTACLE_MAD_CASTER "tentacle_mad_caster"
        "A caster who is mad when the Tentacle falls does not get the token: Cthulhu does."
        "That token goes to Cthulhu.",
    NOTHING_TO_LOSE "nothing_to_lose"
        "An empty hand stays at zero, and nobody gains a token from it."
        "A Yellow Sign, Tentacle or Cthulhu falls on a mad player.",
    ELDER_SIGN "elder_sign"
        "An Elder Sign gives whoever rolled it one of Cthulhu's tokens."
        "That token moves.",
    ELDER_SIGN_CAP "elder_sign_cap"
        "An Elder Sign gives nothing when, and only when, the players hold all 18 tokens between them."
        "An Elder Sign finds Cthulhu with no token.",
    ELDER_SIGN_REVIVES "elder_sign_revives"
        "An Elder Sign works for a mad roller too, who is then sane."
        "A mad roller gains that token.",
    CTHULHU "cthulhu"
        "The Cthulhu face takes a token from each player, the roller included."
        "At least one token moves.",
    EYE_HUMAN "eye_human"
        "A human's Eye, on the attack or the counterattack, becomes whichever other face they choose."
        "That choice, and the refusal of the Eye as one.",
    EYE_AI "eye_ai"
        "A computer player's Eye is rolled again until another face shows."
        "A computer player rolls the Eye.",
    END_OF_TURN "end_of_turn"
        "The winner is looked for when the turn is over, not between attack and counterattack."
        "An attack leaves fewer than two players sane.",
    LAST_SANE_WINS "last_sane_wins"
        "A turn that ends with exactly one sane player ends the game, and that player wins."
        "That ending.",
    CTHULHU_WINS "cthulhu_wins"
        "A turn that ends with everyone mad ends the game, and Cthulhu wins."
        "That ending.",
}

readings! {
    AiTie "ai_tie" "Who is first in line among equals?" {
        LowestSeat "lowest_seat" "the lowest seat",
        AfterCaster "after_caster" "the nearest seat after the caster's",
    }
    MadVictim "mad_victim" "Does a victim whom the attack drove mad roll back?" {
        Counters "counters" "yes",
        Silent "silent" "no",
    }
    MadCaster "mad_caster" "Is a mad caster counterattacked?" {
        Countered "countered" "yes",
        Spared "spared" "not if mad after the attack",
        SparedFromStart "spared_from_start" "not if mad when the turn began",
    }
}

pub(super) fn restate(rule: Tags, house: House, players: usize) -> Option<String> {
    let all = house.max_tokens?;
    Some(match rule {
        SETUP => format!(
            "Each player begins with {}, and the rest of the {all} are Cthulhu's. \
             The homework seats {}, the first a human.",
            plural(house.starting_tokens as usize, "token"),
            in_words(players)
        ),
        DIE => die_text(house.sides.map(usize::from)),
        ELDER_SIGN_CAP => format!(
            "An Elder Sign gives nothing when, and only when, the players hold all {all} tokens \
             between them."
        ),
        _ => return None,
    })
}

fn die_text(sides: [usize; 6]) -> String {
    let [yellow_signs, tentacles, elder_signs, cthulhus, eyes, _] = sides;
    let are = |count, face| match count {
        1 => format!("one is a {face}"),
        _ => format!("{} are {face}s", in_words(count)),
    };
    let rare = match [elder_signs, cthulhus, eyes].map(in_words) {
        [elder, cthulhu, eye] if elder == cthulhu && elder == eye => {
            format!("Elder Sign, Cthulhu and Eye have {elder} each")
        }
        [elder, cthulhu, eye] => format!("Elder Sign has {elder}, Cthulhu {cthulhu} and Eye {eye}"),
    };
    let all = match sides.iter().sum() {
        1 => "one side".to_owned(),
        all => format!("{} sides", in_words(all)),
    };
    let (yellow_signs, tentacles) = (are(yellow_signs, "Yellow Sign"), are(tentacles, "Tentacle"));
    format!("Of the die's {all}, {yellow_signs} and {tentacles}; {rare}.")
}
