//! Text that mixes writing from the left with writing from the right.

use unicode_bidi::{BidiClass, Direction, bidi_class, get_base_direction};

/// Whether `letter` only steers the order of the others, and has no shape or width.
pub fn is_direction_mark(letter: char) -> bool {
    matches!(letter, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

fn has_right_to_left(words: &str) -> bool {
    !words.is_ascii()
        && words.chars().any(|it| matches!(bidi_class(it), BidiClass::R | BidiClass::AL))
}

/// What each line of `paragraph` must begin with, to read in the direction of the whole.
pub fn line_opening(paragraph: &str) -> &'static str {
    match has_right_to_left(paragraph).then(|| get_base_direction(paragraph)) {
        None | Some(Direction::Mixed) => "",
        Some(Direction::Ltr) => "\u{200e}",
        Some(Direction::Rtl) => "\u{200f}",
    }
}

/// Marks `line` so that it reads rightly where text is taken to run from the left, as in an SVG.
///
/// Its first letter decides, unless the language is itself written from the right.
pub fn mark_direction(line: &mut String, is_language_right_to_left: bool) {
    if has_right_to_left(line)
        && (is_language_right_to_left || get_base_direction(line.as_str()) != Direction::Ltr)
    {
        *line = format!("\u{202b}{line}\u{202c}");
    }
}
