//! Results in words. The layers below return facts, and every message about one is chosen here.

mod armies;
mod atlas;
mod count;
mod described;
mod family;
mod given;
mod nouns;
mod odds;
mod proof;
mod reach;
mod rules;
mod settings;
mod tour;
mod trapped;

pub use described::{Described, Statistic};
pub use family::{axis_label, axis_tick, member_label, varied};
pub use given::equal_sums_text;
pub use nouns::{army_name, piece_noun, value_name};
pub use odds::odds_reason;
pub use proof::proof_text;
pub use reach::{route_sentence, square_noun, turns_label, turns_sentence};
pub use rules::{rank_text, why_others_lose};
pub use settings::{list_text, setting_label, setting_text};
pub use tour::{tour_reading, tour_reason};
