//! The settings above the first section.

use super::looks::Palette;
use crate::basics::text::Token;
use crate::kinds::rulebook::game::Prelude;
use crate::kinds::rulebook::limits;
use crate::kinds::rulebook::problem::{Problems, of_a_fork};
use crate::kinds::rulebook::syntax::{Setting, Source};

const WITH_VALUE: [&str; 14] = [
    "title",
    "author",
    "homepage",
    "background_color",
    "text_color",
    "color_palette",
    "key_repeat_interval",
    "again_interval",
    "realtime_interval",
    "flickscreen",
    "zoomscreen",
    "youtube",
    "random_seed",
    "sprite_size",
];
const FLAGS: [&str; 10] = [
    "run_rules_on_level_start",
    "require_player_movement",
    "noaction",
    "noundo",
    "norestart",
    "norepeat_action",
    "throttle_movement",
    "debug",
    "verbose_logging",
    "scanline",
];
/// Its value may be left out.
const POINTER: &str = "mouse_left";
/// Settings of PuzzleScript Plus, Pattern:Script and PuzzleScript Next.
const OF_FORKS: [&str; 37] = [
    "animate_interval",
    "author_color",
    "case_sensitive",
    "continue_is_level_select",
    "custom_font",
    "font_size",
    "keyhint_color",
    "level_select",
    "level_select_lock",
    "level_select_solve_symbol",
    "level_select_unlocked_ahead",
    "level_select_unlocked_rollover",
    "load_images",
    "local_radius",
    "message_text_align",
    "mouse_clicks",
    "mouse_drag",
    "mouse_obstacle",
    "mouse_rdrag",
    "mouse_right",
    "mouse_rup",
    "mouse_up",
    "nokeyboard",
    "runtime_metadata_twiddling",
    "runtime_metadata_twiddling_debug",
    "sitelock_hostname_whitelist",
    "sitelock_origin_whitelist",
    "skip_title_screen",
    "smoothscreen",
    "smoothscreen_debug",
    "status_line",
    "text_controls",
    "text_message_continue",
    "title_color",
    "tween_easing",
    "tween_length",
    "tween_snap",
];

pub(super) struct Settings<'a> {
    pub prelude: Prelude,
    pub palette: Palette,
    /// The name of the object that a tap places.
    pub pointer: Option<Token<'a>>,
}

pub(super) fn read<'a>(source: &Source<'a>, problems: &mut Problems) -> Settings<'a> {
    let mut given: Vec<&Setting<'a>> = Vec::new();
    for setting in &source.prelude {
        if !is_well_formed(setting, problems) {
            continue;
        }
        if let Some(at) = given.iter().position(|earlier| earlier.name.is(setting.name.text)) {
            let line = given.swap_remove(at).name.place.line;
            problems.warn(
                setting.name,
                format!("this is also set on line {line}; the later one counts"),
            );
        }
        given.push(setting);
    }
    let value = |name: &str| given.iter().find(|it| it.name.is(name)).map(|it| it.value);
    let text = |name: &str| value(name).map(|value| value.text.to_owned());
    let flag = |name: &str| value(name).is_some();

    let palette =
        value("color_palette").map_or(Palette::USUAL, |name| Palette::named(name, problems));
    let mut color = |name: &str, usual: &str| {
        value(name).and_then(|word| palette.color(word, problems)).unwrap_or(usual.to_owned())
    };
    let (background_color, text_color) =
        (color("background_color", "#000000"), color("text_color", "#ffffff"));
    if let Some(size) =
        value("sprite_size").filter(|size| size.text.parse() != Ok(source.sprite_size()))
    {
        problems.error(
            size,
            format!("`sprite_size` is a whole number from 1 to {}", limits::SPRITE_SIZE),
        );
    }
    let prelude = Prelude {
        title: text("title").unwrap_or_default(),
        author: text("author").unwrap_or_default(),
        homepage: text("homepage").unwrap_or_default(),
        background_color,
        text_color,
        sprite_size: source.sprite_size(),
        key_repeat_interval: value("key_repeat_interval").and_then(|it| seconds(it, problems)),
        again_interval: value("again_interval").and_then(|it| seconds(it, problems)),
        realtime_interval: value("realtime_interval").and_then(|it| seconds(it, problems)),
        flickscreen: value("flickscreen").and_then(|it| screen(it, problems)),
        zoomscreen: value("zoomscreen").and_then(|it| screen(it, problems)),
        noaction: flag("noaction"),
        noundo: flag("noundo"),
        norestart: flag("norestart"),
        norepeat_action: flag("norepeat_action"),
        throttle_movement: flag("throttle_movement"),
        run_rules_on_level_start: flag("run_rules_on_level_start"),
        require_player_movement: flag("require_player_movement"),
        random_seed: text("random_seed").unwrap_or("1".to_owned()),
    };
    let pointer = value(POINTER)
        .map(|name| if name.text.is_empty() { Token { text: "lmb", ..name } } else { name });
    Settings { prelude, palette, pointer }
}

fn is_well_formed(&Setting { name, value }: &Setting<'_>, problems: &mut Problems) -> bool {
    let is_among = |known: &[&str]| known.iter().any(|word| name.is(word));
    if is_among(&FLAGS) && !value.text.is_empty() {
        problems.warn(value, format!("{} takes no value; this is passed over", name.quoted()));
    } else if is_among(&WITH_VALUE) && value.text.is_empty() {
        problems.error(name, format!("{} needs a value after it, on the same line", name.quoted()));
        return false;
    } else if is_among(&OF_FORKS) {
        problems.error(name, of_a_fork(name) + "; remove the line");
        return false;
    } else if !is_among(&FLAGS) && !is_among(&WITH_VALUE) && !name.is(POINTER) {
        let known = WITH_VALUE.into_iter().chain(FLAGS).chain([POINTER]);
        problems.unknown(
            name,
            "a setting",
            known,
            "put a note in (parentheses), and OBJECTS alone on its line",
        );
        return false;
    }
    true
}

fn seconds(value: Token<'_>, problems: &mut Problems) -> Option<f64> {
    let seconds = value.text.parse().ok().filter(|&it: &f64| it.is_finite() && it >= 0.0);
    if seconds.is_none() {
        problems
            .warn(value, "this is passed over; an interval is a number of seconds, such as 0.15");
    }
    seconds
}

fn screen(value: Token<'_>, problems: &mut Problems) -> Option<[u16; 2]> {
    let side = |text: &str| text.trim().parse().ok().filter(|&cells| cells > 0);
    let size = value.text.split_once(['x', 'X']).and_then(|(x, y)| Some([side(x)?, side(y)?]));
    if size.is_none() {
        problems.warn(value, "this is passed over; a screen is columns and rows, such as 12x9");
    }
    size
}

/// The name of every setting.
pub fn setting_words() -> impl Iterator<Item = &'static str> {
    WITH_VALUE.into_iter().chain(FLAGS).chain([POINTER])
}
