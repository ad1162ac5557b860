//! Every number in the output that stands by a player's label, and so might be a total.

mod tables;

use super::labels::{self, Label, Mention, is_drawn};
use super::words::{self, Kind, Token};

const UNITS: &str = "token tokens chip chips sanity san hp point points pts";
const MAD: &str = "mad insane crazy madness eliminated out dead";
/// Words that come and go beside a total without changing what it is.
const PADDING: &str = "sane mad insane ok alive active now still currently only is are has have had gone went goes the and a you your human \
    ai cpu computer bot caster victim s";

/// How a number is set in its line. Each number has several shapes, one for each way of telling
/// totals from other numbers, and the totals are whichever shape behaves like them.
#[derive(Debug, Clone, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Shape {
    /// By the words on either side.
    Worded { before: String, unit: String },
    /// By the words, and the heading that it stands under.
    Headed {
        heading: String,
        before: String,
        unit: String,
    },
    /// By its column, counted from the right.
    Column { heading: String, from_end: usize },
    /// By its column in a table with wide gaps, counted from the right.
    Tabled { from_end: usize },
    /// By the word and the punctuation before it, and its place among so many numbers.
    Marked {
        before: String,
        marks: String,
        numbers: usize,
        place: usize,
    },
    /// In a row of so many bare numbers.
    Row { length: usize, lead: String },
    /// In a row of a table that starts with a bare seat number.
    BySeatNumber(Box<Shape>),
    /// Before its label, with these marks between.
    Leading(String),
    /// As a bar of this mark.
    Bar(char),
    /// A word such as MAD in place of a zero, which goes with any other shape.
    Mad,
    /// Matched by a profile.
    Profiled,
}

#[derive(Debug, Clone)]
pub struct Cell {
    /// Where it is in the output.
    pub at: usize,
    /// The labels beside it, the surest first, each with its text as printed.
    pub labels: Vec<(Label, String)>,
    pub value: i32,
    pub shapes: Vec<Shape>,
}

struct Line<'a> {
    at: usize,
    text: &'a str,
    tokens: Vec<Token>,
    mentions: Vec<Mention>,
}

/// What earlier lines say about the next one.
#[derive(Default)]
struct Above {
    heading: String,
    /// The labels of a table's header, and how many lines ago it stood.
    columns: (Vec<Option<(Label, String)>>, usize),
    /// A label on a line of its own, with its numbers on the lines below.
    owner: Option<(Vec<(Label, String)>, usize)>,
    bars: Vec<char>,
}

pub fn cells(text: &str, names: &[Vec<Kind>]) -> Vec<Cell> {
    let (mut cells, mut above) = (Vec::new(), Above::default());
    let mut bare: Vec<Cell> = Vec::new();
    for (at, text) in words::lines(text).filter(|(_, line)| line.len() < 400) {
        let tokens = words::tokens(text);
        if tokens.iter().all(|token| token.mark().is_some()) {
            continue;
        }
        let line = Line {
            at,
            text,
            mentions: labels::mentions(&tokens, names),
            tokens,
        };
        let first_new = cells.len();
        line.read(&mut above, &mut cells);
        tables::add_empty_bars(&line, &mut above, &mut bare, &mut cells, first_new);
    }
    cells.sort_by_key(|cell| cell.at);
    cells
}

fn stem(token: &Token) -> String {
    token
        .word()
        .map(|word| word.trim_end_matches('s').to_owned())
        .unwrap_or_default()
}

impl Line<'_> {
    fn free_tokens(&self) -> impl Iterator<Item = &Token> {
        let free = |at: &usize| {
            !self
                .mentions
                .iter()
                .any(|mention| mention.tokens.contains(at))
        };
        (0..self.tokens.len())
            .filter(free)
            .map(|at| &self.tokens[at])
    }

    fn labels(&self, mentions: &[Mention]) -> Vec<(Label, String)> {
        let text = |mention: &Mention| {
            self.text
                [self.tokens[mention.tokens.start].start..self.tokens[mention.tokens.end - 1].end]
                .to_owned()
        };
        let mut labels: Vec<_> = mentions
            .iter()
            .map(|mention| (mention.label.clone(), text(mention)))
            .collect();
        // In a table the name is the first column. In prose it is the last word: "Dr. Armitage".
        let in_columns = |pair: &[Mention]| {
            self.tokens[pair[1].tokens.start].start > self.tokens[pair[0].tokens.end - 1].end + 2
        };
        if !mentions.windows(2).any(in_columns) {
            labels.reverse();
        }
        labels.sort_by_key(|(label, _)| match label {
            Label::Given(_) => 0,
            Label::Numbered(..) => 1,
            Label::Named(_) if !label.is_machine() && !label.is_person() => 2,
            _ => 3,
        });
        labels
    }

    /// In "[2] Ann [3] Bob" every label has a number before it, the first included.
    fn is_menu_key(&self, at: usize) -> bool {
        let key_of = |mention: &Mention| {
            let before = self.tokens[..mention.tokens.start]
                .iter()
                .rposition(|token| token.mark().is_none() && !token.is_one_of("for the"))?;
            self.tokens[before].number().map(|_| before)
        };
        let ends_on_a_label = self.mentions.last().is_some_and(|last| {
            self.tokens[last.tokens.end..]
                .iter()
                .all(|token| token.number().is_none())
        });
        let keyed = self.mentions.iter().filter_map(key_of);
        ends_on_a_label
            && keyed.clone().count() > 1
            && keyed.clone().any(|key| key == at)
            && !self.has_totals_first()
    }

    /// Whether the line opens with a label and then its number, as a list of totals does.
    fn has_totals_first(&self) -> bool {
        let first_number = (0..self.tokens.len()).find(|&at| {
            self.tokens[at].number().is_some()
                && !self
                    .mentions
                    .iter()
                    .any(|mention| mention.tokens.contains(&at))
        });
        first_number.is_some_and(|at| {
            self.mentions.iter().any(|mention| {
                mention.tokens.end <= at
                    && at - mention.tokens.end <= 2
                    && !self.tokens[at - 1].is_mark("[(")
            })
        })
    }

    /// The number at a token: in digits, or as a word before a unit.
    fn value(&self, at: usize) -> Option<i32> {
        let token = &self.tokens[at];
        let counts_units = self
            .tokens
            .get(at + 1)
            .is_some_and(|next| next.is_one_of("token tokens chip chips sanity"));
        // "+2" is a change and "2/18" a share, but "3/3/2/3" is a list.
        let marks = if self.text.matches('/').count() > 1 && self.mentions.is_empty() {
            "+"
        } else {
            "+/"
        };
        let is_change =
            at > 0 && self.tokens[at - 1].is_mark(marks) && self.tokens[at - 1].end == token.start;
        let spelled = token
            .count()
            .or(token.is_one_of("no").then_some(0))
            .filter(|_| counts_units);
        token
            .number()
            .filter(|_| !is_change && !self.is_menu_key(at))
            .or(spelled)
    }

    fn read(&self, above: &mut Above, cells: &mut Vec<Cell>) {
        let first_label = self
            .mentions
            .first()
            .map_or(self.tokens.len(), |mention| mention.tokens.start);
        let lead = self.tokens[..first_label]
            .iter()
            .find(|token| token.word().is_some())
            .map(stem);
        let before = cells.len();
        above.columns.1 += 1;
        if self.mentions.is_empty() {
            self.read_unlabelled(lead.clone().unwrap_or_default(), above, cells);
            if cells.len() == before {
                above.heading = lead.unwrap_or_default();
            }
            return;
        }
        let heading = lead.unwrap_or_else(|| above.heading.clone());
        let mut group = 0;
        for (place, mention) in self.mentions.iter().enumerate() {
            let next = self
                .mentions
                .get(place + 1)
                .map_or(self.tokens.len(), |next| next.tokens.start);
            // What follows "Cthulhu" is its pool.
            let end = (mention.tokens.end..next)
                .find(|&at| self.tokens[at].is_one_of("cthulhu pool"))
                .unwrap_or(next);
            let between = &self.tokens[mention.tokens.end..next];
            // "Player 1 (You)" and "Dr. Armitage" are one player each.
            let same_player = next < self.tokens.len()
                && between.len() <= 2
                && between.iter().all(|token| token.is_mark("().:-[]|│║"));
            if !same_player {
                let labels = self.labels(&self.mentions[group..=place]);
                self.read_span(mention.tokens.end..end, &labels, &heading, cells);
                group = place + 1;
            }
        }
        above.owner = None;
        cells.extend(
            self.mentions
                .iter()
                .filter_map(|mention| self.leading(mention)),
        );
        if cells[before..]
            .iter()
            .all(|cell| matches!(cell.shapes[..], [Shape::Bar(_)]))
        {
            self.remember_header(above);
        }
    }

    /// The number in "3 - The Poet" or "3 tokens for Ann", unless it is some other label's own.
    fn leading(&self, mention: &Mention) -> Option<Cell> {
        let before = &self.tokens[..mention.tokens.start];
        let at = before.iter().rposition(|token| {
            token.mark().is_none() && !token.is_one_of("the for") && !token.is_one_of(UNITS)
        })?;
        let value = self.tokens[at]
            .number()
            .filter(|_| !self.mentions.iter().any(|other| other.tokens.contains(&at)))?;
        let follows_a_label = self
            .mentions
            .first()
            .is_some_and(|first| first.tokens.start < at)
            && self.tokens[mention.tokens.end..]
                .iter()
                .any(|token| token.number().is_some());
        let shapes = vec![Shape::Leading(
            before[at..].iter().filter_map(Token::mark).collect(),
        )];
        let opens_the_line = self.tokens[..self.mentions[0].tokens.start]
            .iter()
            .any(|token| token.number().is_some());
        (opens_the_line
            || !follows_a_label
                && self.mentions.len() == 2
                && before[..at]
                    .iter()
                    .rev()
                    .take(2)
                    .any(|token| token.number().is_some()))
        .then(|| Cell {
            at: self.at + self.tokens[at].start,
            labels: self.labels(std::slice::from_ref(mention)),
            value,
            shapes,
        })
    }

    /// The numbers, bars and words for madness that follow one player's label.
    fn read_span(
        &self,
        span: std::ops::Range<usize>,
        labels: &[(Label, String)],
        heading: &str,
        cells: &mut Vec<Cell>,
    ) {
        let mut add = |at: usize, value, shapes| {
            cells.push(Cell {
                at: self.at + self.tokens[at].start,
                labels: labels.to_vec(),
                value,
                shapes,
            })
        };
        let values: Vec<(usize, i32)> = span
            .clone()
            .filter_map(|at| Some((at, self.value(at)?)))
            .collect();
        let mut from = span.start;
        let is_number = |at: &usize| self.tokens[*at].number().is_some();
        let opening = self.tokens[span.clone()]
            .iter()
            .take_while(|token| token.number().is_none());
        let mut marks: Vec<char> = opening
            .filter_map(Token::mark)
            .filter(|mark| ":=([->".contains(*mark))
            .collect();
        marks.dedup();
        for (place, &(at, value)) in values.iter().enumerate() {
            let telling = self.tokens[from..at].iter().rev().find(|token| {
                token.word().is_some() && !token.is_one_of(PADDING) && !is_drawn(token)
            });
            let mut before = telling.map(stem).unwrap_or_default();
            if telling.is_none() && place > 0 {
                before = format!("#{place}");
            }
            let unit = self.tokens[at + 1..span.end]
                .first()
                .filter(|token| token.is_one_of(UNITS))
                .map(stem)
                .unwrap_or_default();
            let (heading, from_end) = (heading.to_owned(), values.len() - 1 - place);
            let (numbers, place) = (
                span.clone().filter(is_number).count(),
                (span.start..at).filter(is_number).count(),
            );
            let mut shapes = vec![
                Shape::Worded {
                    before: before.clone(),
                    unit: unit.clone(),
                },
                Shape::Marked {
                    before: telling.map(stem).unwrap_or_default(),
                    marks: marks.iter().collect(),
                    numbers,
                    place,
                },
                Shape::Headed {
                    heading: heading.clone(),
                    before,
                    unit,
                },
                Shape::Column { heading, from_end },
            ];
            let set_apart = at > 0
                && (self.tokens[at].start > self.tokens[at - 1].end + 1
                    || self.tokens[at - 1].is_mark("|│║"));
            shapes.extend(set_apart.then_some(Shape::Tabled { from_end }));
            add(at, value, shapes);
            from = at + 1;
        }
        let words = || span.clone().filter(|&at| self.tokens[at].word().is_some());
        let plain = |at: usize| {
            [PADDING, UNITS, MAD]
                .iter()
                .any(|list| self.tokens[at].is_one_of(list))
                || is_drawn(&self.tokens[at])
        };
        if !values.is_empty() || !words().all(plain) {
            return;
        }
        if let Some(at) = words().find(|&at| self.tokens[at].is_one_of(MAD)) {
            return add(at, 0, vec![Shape::Mad]);
        }
        let marks: Vec<char> = (self.tokens[span.clone()]
            .iter()
            .filter(|token| token.mark().is_some() || is_drawn(token)))
        .flat_map(|token| self.text[token.start..token.end].chars())
        .filter(|mark| !".,:;!?()[]'\"-".contains(*mark))
        .collect();
        for (place, &mark) in marks
            .iter()
            .enumerate()
            .filter(|&(place, mark)| !marks[..place].contains(mark))
        {
            add(
                span.start,
                marks[place..]
                    .iter()
                    .filter(|&&other| other == mark)
                    .count() as i32,
                vec![Shape::Bar(mark)],
            );
        }
    }
}
