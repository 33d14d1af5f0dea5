//! The date, and the level that belongs to it.

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use miau_engine::generate::Recipe;

/// By way of miniquad, which can also ask a browser.
pub fn now() -> Timestamp {
    Timestamp::from_millisecond((macroquad::miniquad::date::now() * 1000.0) as i64).unwrap_or_default()
}

/// In UTC, so that everyone has the same day.
pub fn today() -> Date {
    TimeZone::UTC.to_datetime(now()).date()
}

pub fn recipe_for(date: Date) -> Recipe {
    Recipe::daily(date.year().into(), date.month().unsigned_abs(), date.day().unsigned_abs())
}

/// The day whose challenge has this id, if there is one.
pub fn date_of(id: &str) -> Option<Date> {
    let recipe = Recipe::from_id(id)?;
    let (year, month, day) = (recipe.seed / 10_000, recipe.seed / 100 % 100, recipe.seed % 100);
    Date::new(year.try_into().ok()?, month as i8, day as i8).ok().filter(|&date| recipe_for(date) == recipe)
}
