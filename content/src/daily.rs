//! Which level is which day's challenge.

use jiff::civil::Date;
use miau_engine::generate::Recipe;

pub fn recipe_for(date: Date) -> Recipe {
    Recipe::daily(date.year().into(), date.month().unsigned_abs(), date.day().unsigned_abs())
}

/// The day whose challenge has this id, if there is one.
pub fn date_of(id: &str) -> Option<Date> {
    let recipe = Recipe::from_id(id)?;
    let (year, month, day) = (recipe.seed / 10_000, recipe.seed / 100 % 100, recipe.seed % 100);
    Date::new(year.try_into().ok()?, month as i8, day as i8).ok().filter(|&date| recipe_for(date) == recipe)
}
