//! A generator's inputs, and the id that spells them.

use miau_language::{Text, text, tr};
use strum::{Display, EnumString, VariantArray};

use crate::random::Mulberry32;

/// Up to this day, every Daily Challenge has hidden rules. After it the kinds take turns.
const LAST_DAILY_OF_VERSION_1: (i32, u8, u8) = (2027, 1, 31);

/// The kind of level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Display, EnumString, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Style {
    /// A robot, an exit, and rules that the player has to work out.
    #[default]
    Hidden,
    /// Winning takes changing a sentence on the board.
    Words,
}

/// All that decides a generated level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Recipe {
    /// Which generator reads the rest, from 1 to [`Recipe::VERSIONS`]. Every released one is kept.
    pub version: u8,
    pub seed: u32,
    pub style: Style,
    /// From 1 to [`Recipe::WORLDS`].
    pub world: u8,
    /// From 1 to [`Recipe::DIFFICULTIES`].
    pub difficulty: u8,
    /// Hidden rules, from 1 to [`Recipe::MOST_RULES`]. `None` leaves it to the difficulty.
    pub rules: Option<u8>,
}

impl Default for Recipe {
    /// A seed that is given with no version means the first.
    fn default() -> Recipe {
        Recipe { version: 1, seed: 0, style: Style::default(), world: 1, difficulty: 1, rules: None }
    }
}

impl Recipe {
    pub const VERSIONS: u8 = 2;
    pub const WORLDS: u8 = 5;
    pub const DIFFICULTIES: u8 = 5;
    pub const MOST_RULES: u8 = 5;

    /// The defaults, but for the newest version.
    pub fn newest() -> Recipe {
        Recipe { version: Recipe::VERSIONS, ..Recipe::default() }
    }

    /// What its world is about, in a line.
    pub fn theme(&self) -> String {
        let themes = match (self.style, self.version) {
            (Style::Hidden, 1) => {
                [text!("theme-touch"), text!("theme-change"), text!("theme-mixed"), text!("theme-order")]
            }
            (Style::Hidden, _) => {
                [text!("theme-touch"), text!("theme-turning"), text!("theme-rocks"), text!("theme-chains")]
            }
            (Style::Words, _) => {
                [text!("theme-obstacles"), text!("theme-hazards"), text!("theme-becoming"), text!("theme-keys")]
            }
        };
        themes.get(usize::from(self.world).wrapping_sub(1)).unwrap_or(&text!("theme-all")).to_string()
    }

    /// Says which input is out of range.
    pub fn check(&self) -> Result<(), String> {
        let within = |what: Text, value: u8, most: u8| match (1..=most).contains(&value) {
            true => Ok(()),
            false => Err(tr!("recipe-out-of-range", what, most, value)),
        };
        within(text!("recipe-version"), self.version, Self::VERSIONS)?;
        within(text!("recipe-world"), self.world, Self::WORLDS)?;
        within(text!("recipe-difficulty"), self.difficulty, Self::DIFFICULTIES)?;
        match (self.style, self.rules) {
            (_, None) => Ok(()),
            (Style::Hidden, Some(rules)) => within(text!("recipe-rules"), rules, Self::MOST_RULES),
            (Style::Words, Some(_)) => Err(tr!("recipe-words-with-rules")),
        }
    }

    /// The Daily Challenge of a date. The world moves on each day, and the difficulty rises from Monday to Sunday.
    pub fn daily(year: i32, month: u8, day: u8) -> Recipe {
        let days = days_since_a_monday(year.into(), month.into(), day.into());
        let version = if (year, month, day) <= LAST_DAILY_OF_VERSION_1 { 1 } else { 2 };
        Recipe {
            version,
            seed: (i64::from(year) * 10_000 + i64::from(month) * 100 + i64::from(day)) as u32,
            style: if version == 1 || days % 2 == 0 { Style::Hidden } else { Style::Words },
            world: 1 + days.rem_euclid(Self::WORLDS.into()) as u8,
            difficulty: [2, 2, 3, 3, 4, 4, 5][days.rem_euclid(7) as usize],
            rules: None,
        }
    }

    /// The level's id, such as `g1-h3d2r4-77`: version, style and world, difficulty, rules if given, and seed.
    pub fn id(&self) -> String {
        let Recipe { version, seed, style, world, difficulty, rules } = self;
        let style = if *style == Style::Hidden { 'h' } else { 'w' };
        let rules = rules.map_or(String::new(), |rules| format!("r{rules}"));
        format!("g{version}-{style}{world}d{difficulty}{rules}-{seed}")
    }

    /// The recipe with exactly this id. `None` for any other text, and for an id of a newer version.
    pub fn from_id(id: &str) -> Option<Recipe> {
        let (version, rest) = id.strip_prefix('g')?.split_once('-')?;
        let (inputs, seed) = rest.split_once('-')?;
        let digit = |place: usize| inputs.as_bytes().get(place)?.checked_sub(b'0');
        let recipe = Recipe {
            version: version.parse().ok()?,
            seed: seed.parse().ok()?,
            style: if inputs.starts_with('h') { Style::Hidden } else { Style::Words },
            world: digit(1)?,
            difficulty: digit(3)?,
            rules: digit(5),
        };
        (recipe.check().is_ok() && recipe.id() == id).then_some(recipe)
    }

    /// The nearest recipe that passes [`Recipe::check`].
    pub(super) fn clamped(self) -> Recipe {
        Recipe {
            version: self.version.clamp(1, Self::VERSIONS),
            world: self.world.clamp(1, Self::WORLDS),
            difficulty: self.difficulty.clamp(1, Self::DIFFICULTIES),
            rules: self.rules.filter(|_| self.style == Style::Hidden).map(|rules| rules.clamp(1, Self::MOST_RULES)),
            ..self
        }
    }

    /// One of the recipe's numbered streams. Every input goes into it, so one seed gives unrelated boards in different worlds.
    pub(super) fn random(&self, stream: u16) -> Mulberry32 {
        let inputs = [self.style as u8, self.world, self.difficulty, self.rules.unwrap_or(0)];
        let salt = inputs.into_iter().fold(u32::from(stream), |salt, input| salt << 4 | u32::from(input));
        Mulberry32::new(self.seed ^ Mulberry32::new(salt).next_u32())
    }
}

/// Counts in years that begin in March, so that a leap day comes last.
fn days_since_a_monday(year: i64, month: i64, day: i64) -> i64 {
    let (year, month) = if month < 3 { (year - 1, month + 9) } else { (year, month - 3) };
    let leap_days = year.div_euclid(4) - year.div_euclid(100) + year.div_euclid(400);
    365 * year + leap_days + (153 * month + 2) / 5 + day + 1
}
