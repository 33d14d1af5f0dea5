//! `miau generate` and `miau daily`.

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use jiff::civil::Date;
use miau_engine::generate::{Recipe, Style, generate};

use super::output::say;
use super::{Failure, Outcome};
use crate::calendar;

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub struct Generate {
    /// Any whole number from 0 to 4294967295
    #[arg(long, value_name = "N")]
    seed: u32,
    /// 1 strings puzzles along a route through rooms; 2 makes one compact puzzle by search
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = up_to(Recipe::VERSIONS))]
    version: u8,
    /// The sort of puzzles, from 1 to 4; 5 mixes them all
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = up_to(Recipe::WORLDS))]
    world: u8,
    /// From 1 to 5
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = up_to(Recipe::DIFFICULTIES))]
    difficulty: u8,
    /// The number of hidden rules, from 1 to 5 [default: it follows the difficulty]
    #[arg(long, value_name = "N", value_parser = up_to(Recipe::MOST_RULES))]
    rules: Option<u8>,
    /// A level with hidden rules, or a word puzzle
    #[arg(long, default_value = "hidden")]
    #[arg(value_parser = PossibleValuesParser::new(["hidden", "words"]).try_map(|kind| kind.parse::<Style>()))]
    kind: Style,
}

impl Generate {
    pub fn run(self) -> Outcome {
        let Generate { seed, version, world, difficulty, rules, kind } = self;
        print(Recipe { version, seed, style: kind, world, difficulty, rules })
    }
}

#[derive(Args)]
pub struct Daily {
    /// The day [default: today, in UTC]
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = parse_date)]
    date: Option<Date>,
}

impl Daily {
    pub fn run(self) -> Outcome {
        print(calendar::recipe_for(self.date.unwrap_or_else(calendar::today)))
    }
}

fn print(recipe: Recipe) -> Outcome {
    recipe.check().map_err(Failure::unusable)?;
    say(generate(recipe).to_toml().trim_end())
}

fn up_to(most: u8) -> impl Fn(&str) -> Result<u8, String> + Clone {
    move |text| {
        let number = text.parse().ok().filter(|number| (1..=most).contains(number));
        number.ok_or_else(|| format!("expected a whole number from 1 to {most}"))
    }
}

fn parse_date(text: &str) -> Result<Date, &'static str> {
    let fits = |(place, byte): (usize, u8)| if matches!(place, 4 | 7) { byte == b'-' } else { byte.is_ascii_digit() };
    if text.len() != 10 || !text.bytes().enumerate().all(fits) {
        return Err("expected a date such as 2027-03-14");
    }
    text.parse().map_err(|_| "the calendar has no such day")
}

#[cfg(test)]
mod tests {
    use super::parse_date;

    #[test]
    fn a_date_must_be_written_in_full_and_exist() {
        assert_eq!(parse_date("2028-02-29"), Ok(jiff::civil::date(2028, 2, 29)));
        for missing in ["2027-02-29", "2027-13-01", "2027-04-31", "2027-00-10"] {
            assert_eq!(parse_date(missing), Err("the calendar has no such day"), "{missing}");
        }
        for malformed in ["", "today", "20270314", "2027-3-14", "2027-03-14T10:00", "14-03-2027"] {
            assert_eq!(parse_date(malformed), Err("expected a date such as 2027-03-14"), "{malformed}");
        }
    }
}
