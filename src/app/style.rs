//! The game's theme, as an egui style.

use std::sync::Arc;

use egui::style::{ScrollAnimation, ScrollStyle, WidgetVisuals};
use egui::{
    Color32, Context, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, Margin, Shadow, Stroke, TextStyle,
    Vec2, Visuals, vec2,
};

use super::Env;
use crate::draw::{Theme, mix};
use crate::platform::fonts;

/// The least width and height of something that a finger has to hit.
pub const FINGER: f32 = 44.0;

/// The family of headings and word chips.
pub fn bold() -> FontFamily {
    FontFamily::Name("bold".into())
}

pub(super) fn install(ctx: &Context) {
    let mut fonts = FontDefinitions::empty();
    for (name, data) in [("regular", fonts::regular()), ("bold", fonts::bold()), ("mono", fonts::monospace())] {
        fonts.font_data.insert(name.into(), Arc::new(FontData::from_static(data)));
    }
    fonts.families.insert(FontFamily::Proportional, vec!["regular".into()]);
    fonts.families.insert(bold(), vec!["bold".into(), "regular".into()]);
    fonts.families.insert(FontFamily::Monospace, vec!["mono".into(), "regular".into()]);
    ctx.set_fonts(fonts);
    ctx.set_theme(egui::Theme::Dark);
    ctx.options_mut(|options| {
        options.zoom_with_keyboard = false;
        options.max_passes = std::num::NonZeroUsize::MIN;
    });
}

/// Remembers what was applied, so that it is done only when something changes.
#[derive(Default)]
pub(super) struct Look {
    applied: Option<(Theme, bool, bool)>,
}

impl Look {
    pub fn apply(&mut self, ctx: &Context, env: &Env, is_for_fingers: bool) {
        let wanted = (env.theme, env.style().reduced_motion, is_for_fingers);
        if self.applied.replace(wanted) != Some(wanted) {
            ctx.style_mut(|style| restyle(style, wanted));
        }
    }
}

fn restyle(style: &mut egui::Style, (theme, reduced_motion, is_for_fingers): (Theme, bool, bool)) {
    style.text_styles = [
        (TextStyle::Small, FontId::proportional(12.0)),
        (TextStyle::Body, FontId::proportional(14.5)),
        (TextStyle::Button, FontId::proportional(14.5)),
        (TextStyle::Monospace, FontId::monospace(13.0)),
        (TextStyle::Heading, FontId::new(21.0, bold())),
    ]
    .into();
    let spacing = &mut style.spacing;
    (spacing.item_spacing, spacing.button_padding, spacing.interact_size) =
        (vec2(8.0, 7.0), vec2(11.0, 5.0), if is_for_fingers { Vec2::splat(FINGER) } else { vec2(36.0, 26.0) });
    (spacing.window_margin, spacing.menu_margin) = (Margin::same(16), Margin::same(8));
    (spacing.icon_width, spacing.icon_width_inner, spacing.icon_spacing, spacing.slider_width) =
        (19.0, 11.0, 8.0, 150.0);
    (spacing.tooltip_width, spacing.scroll) = (300.0, ScrollStyle { bar_width: 6.0, ..ScrollStyle::solid() });
    style.interaction.selectable_labels = false;
    style.animation_time = if reduced_motion { 0.0 } else { 0.09 };
    style.scroll_animation = if reduced_motion { ScrollAnimation::none() } else { ScrollAnimation::duration(0.12) };
    style.visuals = visuals(theme);
}

fn visuals(theme: Theme) -> Visuals {
    let outline = Stroke::new(1.0, theme.raised(if theme.high_contrast { 0.5 } else { 0.13 }));
    let widget = |fill: Color32, bg_stroke: Stroke| WidgetVisuals {
        bg_fill: fill,
        weak_bg_fill: fill,
        bg_stroke,
        corner_radius: CornerRadius::same(7),
        fg_stroke: Stroke::new(1.5, theme.ink),
        expansion: 0.0,
    };
    let shadow = Shadow { offset: [0, 6], blur: 22, spread: 0, color: Color32::from_black_alpha(110) };
    let mut visuals = Visuals {
        panel_fill: theme.panel,
        window_fill: theme.raised(0.035),
        window_stroke: outline,
        window_corner_radius: CornerRadius::same(14),
        menu_corner_radius: CornerRadius::same(9),
        window_shadow: shadow,
        popup_shadow: shadow,
        faint_bg_color: theme.raised(0.04),
        extreme_bg_color: mix(theme.background, Color32::BLACK, 0.45),
        code_bg_color: theme.raised(0.08),
        hyperlink_color: theme.accent,
        warn_fg_color: theme.accent,
        error_fg_color: theme.danger,
        slider_trailing_fill: true,
        ..Visuals::dark()
    };
    visuals.selection =
        egui::style::Selection { bg_fill: mix(theme.panel, theme.accent, 0.32), stroke: Stroke::new(1.5, theme.ink) };
    visuals.text_cursor.stroke.color = theme.accent;
    visuals.widgets.noninteractive = widget(theme.panel, outline);
    visuals.widgets.inactive = widget(theme.raised(0.09), if theme.high_contrast { outline } else { Stroke::NONE });
    visuals.widgets.hovered = widget(theme.raised(0.17), Stroke::new(1.0, theme.raised(0.3)));
    visuals.widgets.active = widget(theme.raised(0.17), Stroke::new(2.0, theme.accent));
    visuals.widgets.open = widget(theme.raised(0.13), outline);
    visuals
}
