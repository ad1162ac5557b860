//! Turns a file's words into a scenario, or says which of them is wrong.

use super::file::{ExpectFile, File, Words};
use super::words::{is_keyword, meant_as_list, name, number, position, seat, tidy, yes_or_no};
use super::{Expect, Loaded, Scenario, misplaced, rules_key};
use crate::base::error::Error;
use crate::base::text::{join, plural, quoted, unknown, whole_number};
use crate::base::yaml::{Document, Loose, OneOrList};
use crate::games::dice::FaceIndex;
use crate::games::{GameId, GameInfo, House, Names, Seats, Setup, Tags, Winner};

pub fn check(document: Document) -> Result<Loaded, Error> {
    misplaced::check(&document)?;
    let file: File = (document.parse::<Option<Loose<File>>>()?.unwrap_or_default()).0;
    let games = || GameId::ALL.iter().map(|game| game.info().id);
    let Some(word) = &file.game else {
        let message = format!("a scenario needs the key `game`: {}", join(games(), " or "));
        return Err(document.error_at(&["game"], message));
    };
    let game = GameId::parse(word)
        .ok_or_else(|| document.error_at(&["game"], unknown("game", word, games())))?;
    let checker = Checker {
        document: &document,
        info: game.info(),
    };
    let (scenario, dice_groups, named) = checker.scenario(game, file)?;
    Ok(Loaded {
        scenario,
        named,
        document,
        dice_groups,
    })
}

struct Checker<'a> {
    document: &'a Document,
    info: &'static GameInfo,
}

impl Checker<'_> {
    fn scenario(&self, game: GameId, file: File) -> Result<(Scenario, Vec<usize>, Tags), Error> {
        let seed = self.optional("seed", file.seed, |word| number(word, "the seed", u64::MAX))?;
        let tokens = self.totals(&["tokens"], file.tokens)?;
        let names = self.names(file.players, tokens.as_deref())?;
        let mut setup = self.info.setup(names.0.len());
        let humans_are =
            |keyword| matches!(&file.humans, OneOrList::One(it) if is_keyword(it, keyword, &names));
        if humans_are("none") {
            setup.humans = Seats::NONE;
        } else if humans_are("all") {
            setup.humans = (0..names.0.len()).collect();
        } else if let Some(seats) = self.seats(&["humans"], file.humans, &names)? {
            setup.humans = seats;
        }
        if let Some(first) = self.optional("first", file.first, |word| seat(&names, word))? {
            setup.first = first;
        }
        let named = match file.rules {
            Some(entries) => rules_key::read(self.document, self.info, entries, &mut setup)?,
            None => Tags::NONE,
        };
        self.start(tokens, &mut setup)?;

        let dice = file.dice.into_list();
        let dice_given = dice.is_some();
        let (dice, dice_groups) = self.dice(dice.unwrap_or_default(), setup.house)?;
        let scenario = Scenario {
            game,
            about: (file.about.map(|about| about.trim().to_owned())).filter(|a| !a.is_empty()),
            seed,
            dice,
            decisions: (self.each(&["decisions"], file.decisions, |word| Ok(tidy(word)))?)
                .unwrap_or_default(),
            stop_after: self.optional("stop_after", file.stop_after, |word| {
                number(word, "stop_after", u32::MAX)
            })?,
            unfinished: self.optional("unfinished", file.unfinished, |word| {
                yes_or_no(word).ok_or_else(|| format!("{} is not true or false", quoted(word)))
            })? == Some(true),
            expect: self.expect(file.expect.unwrap_or_default().0, &names)?,
            names,
            setup,
        };
        if seed.is_none() && !dice_given {
            let message = "a scenario needs a `seed`, or `dice`, or both";
            return Err(self.document.error_at(&["seed"], message));
        }
        Ok((scenario, dice_groups, named))
    }

    fn optional<T>(
        &self,
        key: &str,
        word: Option<String>,
        read: impl Fn(&str) -> Result<T, String>,
    ) -> Result<Option<T>, Error> {
        let value = word.as_deref().map(read).transpose();
        value.map_err(|reason| self.document.error_at(&[key], reason))
    }

    /// Reads each item of a list, if its key is there.
    fn each<T>(
        &self,
        keys: &[&str],
        words: Words,
        mut read: impl FnMut(&str) -> Result<T, String>,
    ) -> Result<Option<Vec<T>>, Error> {
        let item = |(index, word): (usize, String)| {
            read(&word).map_err(|reason| {
                let index = index.to_string();
                self.document.error_at(&[keys, &[&index]].concat(), reason)
            })
        };
        (words.into_list())
            .map(|words| words.into_iter().enumerate().map(item).collect())
            .transpose()
    }

    /// Reads the one value of a key, if that is there. A blank would check nothing.
    fn single<T>(
        &self,
        keys: &[&str; 2],
        words: Words,
        wanted: &str,
        read: impl FnMut(&str) -> Result<T, String>,
    ) -> Result<Option<T>, Error> {
        match self.each(keys, words, read)? {
            Some(values) if values.len() != 1 => {
                let message = format!("`{}` takes {wanted}", keys[1]);
                Err(self.document.error_at(keys, message))
            }
            values => Ok(values.into_iter().flatten().next()),
        }
    }

    fn seats(&self, keys: &[&str], words: Words, names: &Names) -> Result<Option<Seats>, Error> {
        let mut seats = Seats::NONE;
        let listed = self.each(keys, words, |word| {
            let seat = seat(names, word).map_err(|reason| {
                meant_as_list(word, |part| names.seat(part).is_some()).unwrap_or(reason)
            })?;
            if seats.contains(seat) {
                return Err(format!("{} is listed twice", &names[seat]));
            }
            seats = seats.iter().chain([seat]).collect();
            Ok(())
        })?;
        Ok(listed.map(|_| seats))
    }

    fn totals(&self, keys: &[&str], words: Words) -> Result<Option<Vec<u32>>, Error> {
        if let OneOrList::One(word) = &words
            && let Some(total) = whole_number(word)
        {
            let (word, example) = (quoted(word), vec![total; self.info.default_players]);
            let message = format!("`tokens` takes one total a seat, as in {example:?}, not {word}");
            return Err(self.document.error_at(keys, message));
        }
        self.each(keys, words, |word| {
            let total = whole_number(word).and_then(|total| total.try_into().ok());
            total.ok_or_else(|| {
                meant_as_list(word, |part| whole_number(part).is_some()).unwrap_or_else(|| {
                    format!("no player can hold {} {}s", quoted(word), self.info.token)
                })
            })
        })
    }

    fn one_each(&self, keys: &[&str], totals: &[u32], players: usize) -> Result<(), Error> {
        if totals.len() == players {
            return Ok(());
        }
        let given = plural(totals.len(), "total");
        let message = format!("`tokens` lists {given}, but there are {players} players");
        Err(self.document.error_at(keys, message))
    }

    /// Without `players`, there are as many as `tokens` lists.
    fn names(&self, players: Words, tokens: Option<&[u32]>) -> Result<Names, Error> {
        let (key, count) = match (&players, tokens) {
            (OneOrList::List(names), _) => ("players", names.len()),
            (OneOrList::One(word), _) => {
                let count = whole_number(word).and_then(|count| count.try_into().ok());
                let wrong = || {
                    let word = quoted(word);
                    let message = format!("{word} is not a number of players or a list of names");
                    self.document.error_at(&["players"], message)
                };
                ("players", count.ok_or_else(wrong)?)
            }
            (_, Some(tokens)) if !tokens.is_empty() => ("tokens", tokens.len()),
            _ => ("players", self.info.default_players),
        };
        (self.info.check_players(count)).map_err(|why| self.document.error_at(&[key], why))?;
        if !matches!(players, OneOrList::List(_)) {
            return Ok(Names::numbered(count));
        }
        let mut names = Vec::new();
        self.each(&["players"], players, |word| {
            names.push(name(word, &names, count)?);
            Ok(())
        })?;
        Ok(Names(names))
    }

    fn start(&self, tokens: Option<Vec<u32>>, setup: &mut Setup) -> Result<(), Error> {
        let (info, players) = (self.info, setup.tokens.len());
        let (keys, possible): (&[&str], _) = match tokens.filter(|tokens| !tokens.is_empty()) {
            Some(tokens) => {
                self.one_each(&["tokens"], &tokens, players)?;
                setup.tokens = tokens;
                (&["tokens"], info.check_start(setup))
            }
            None => {
                setup.deal();
                let possible = setup.house.check(info, players);
                if setup.house.max_tokens == info.house.max_tokens {
                    (&["rules", "starting_tokens"], possible)
                } else {
                    (&["rules", "max_tokens"], possible)
                }
            }
        };
        possible.map_err(|reason| {
            let (turn, totals) = (info.turn, join(&setup.tokens, ", "));
            let message =
                format!("impossible start: {turn} 1 cannot begin at [{totals}]: {reason}");
            self.document.error_at(keys, message)
        })
    }

    fn dice(
        &self,
        entries: Vec<Words>,
        house: House,
    ) -> Result<(Vec<FaceIndex>, Vec<usize>), Error> {
        let die = self.info.die;
        let face = |word: &str| {
            let face = die.face(word).ok_or_else(|| {
                meant_as_list(word, |part| die.face(part).is_some())
                    .unwrap_or_else(|| unknown("face", word, die.faces.iter().copied()))
            })?;
            match house.sides[usize::from(face)] {
                0 => Err(format!(
                    "{} cannot come up, since `sides` gives it no side",
                    quoted(word)
                )),
                _ => Ok(face),
            }
        };
        let (mut dice, mut groups) = (Vec::new(), Vec::new());
        for (index, entry) in entries.into_iter().enumerate() {
            let wrong = |why| self.document.error_at(&["dice", &index.to_string()], why);
            match entry {
                OneOrList::One(word) => {
                    dice.push(face(&word).map_err(wrong)?);
                    groups.push(0);
                }
                OneOrList::List(ref words) if !words.is_empty() => {
                    groups.push(words.len());
                    let faces = self.each(&["dice", &index.to_string()], entry, face)?;
                    dice.extend(faces.unwrap_or_default());
                }
                _ => return Err(wrong("this entry has no face".to_owned())),
            }
        }
        Ok((dice, groups))
    }

    fn expect(&self, file: ExpectFile, names: &Names) -> Result<Expect, Error> {
        let tokens = self.totals(&["expect", "tokens"], file.tokens)?;
        if let Some(tokens) = &tokens {
            self.one_each(&["expect", "tokens"], tokens, names.0.len())?;
        }
        let rules = || self.info.played_rules().map(|rule| (rule.id, rule.tag));
        let exercised = self.each(&["expect", "rules"], file.rules, |word| {
            self.tag(word, rules().collect())
        })?;
        let wanted = "one rule, such as victim_sane";
        let refused = self.single(&["expect", "refused"], file.refused, wanted, |word| {
            let readings = self.info.readings.iter().map(|it| (it.id, it.tag));
            self.tag(word, rules().chain(readings).collect())
        })?;
        Ok(Expect {
            tokens,
            cthulhu: self.single(&["expect", "cthulhu"], file.cthulhu, "a number", |word| {
                self.pool(word)
            })?,
            winner: self.winner(file.winner, names)?,
            next: self.single(
                &["expect", "next"],
                file.next,
                "a seat or name, or `none`",
                |word| {
                    let goes_on = !is_keyword(word, "none", names);
                    goes_on.then(|| seat(names, word)).transpose()
                },
            )?,
            rules: exercised.into_iter().flatten().collect(),
            refused,
        })
    }

    fn pool(&self, word: &str) -> Result<u32, String> {
        match self.info.house.max_tokens {
            Some(_) => number(word, "Cthulhu's pool", u32::MAX),
            None => Err(format!("{} has no Cthulhu, and no pool", self.info.title)),
        }
    }

    fn tag(&self, word: &str, known: Vec<(&str, Tags)>) -> Result<Tags, String> {
        let ids = || known.iter().map(|&(id, _)| id);
        match position(word, ids()) {
            Some(place) => Ok(known[place].1),
            None if self.info.rule(word).is_some() => Err(format!(
                "`{word}` is about a program's source, and no game exercises it"
            )),
            None => Err(meant_as_list(word, |part| position(part, ids()).is_some())
                .unwrap_or_else(|| unknown(&format!("{} rule", self.info.title), word, ids()))),
        }
    }

    fn winner(&self, words: Words, names: &Names) -> Result<Option<Winner>, Error> {
        let keys = &["expect", "winner"];
        let has_cthulhu = self.info.house.max_tokens.is_some();
        if let OneOrList::One(word) = &words {
            if is_keyword(word, "none", names) {
                return Ok(Some(Winner::None));
            } else if has_cthulhu && is_keyword(word, "cthulhu", names) {
                return Ok(Some(Winner::Seats(Seats::NONE)));
            }
        }
        let may_be_empty = has_cthulhu && matches!(words, OneOrList::List(_));
        match self.seats(keys, words, names)? {
            Some(seats) if seats.is_empty() && !may_be_empty => {
                let message = "`winner` is empty; name one, or write `none` if the game goes on";
                Err(self.document.error_at(keys, message))
            }
            seats => Ok(seats.map(Winner::Seats)),
        }
    }
}
