//! A figure as the playground's address holds it: `kind=trapped&piece=king&view=chart`.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use crate::catalog::Problem;
use crate::figure::{Options, layered, with_style_file};
use crate::problem::setting::{DeclaredSetting, Reader, Settings, as_text, as_typed};

use super::form::is_offered;

/// A browser would take more, but every reader of the page downloads it.
const LONGEST: usize = 8_000;

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.').remove(b',');

/// What follows the `#`, for `options` over the project's `style`. `None` if it would be too long.
///
/// The playground has no files, so it is given their text or their keys. A font is left out.
pub fn fragment(problem: &Problem, options: &Settings, style: &Settings) -> Option<String> {
    let options = layered(&with_style_file(options).ok()?, style).ok()?;
    let mut pairs = vec![("kind", problem.kind().name().to_owned())];
    pairs.extend(typed(problem.given(), &problem.kind().settings())?);
    pairs.extend(typed(&options, &Reader::declarations(Options::read).0)?);
    let pair =
        |(name, text): &(_, String)| format!("{name}={}", utf8_percent_encode(text, ESCAPED));
    Some(pairs.iter().map(pair).collect::<Vec<_>>().join("&")).filter(|it| it.len() <= LONGEST)
}

fn typed(given: &Settings, declared: &[DeclaredSetting]) -> Option<Vec<(&'static str, String)>> {
    let mut pairs = Vec::new();
    for setting in declared {
        let Some(value) = given.get(setting.name).filter(|value| !value.is_null()) else {
            continue;
        };
        if let Some(twin) = setting.name.strip_suffix("_file") {
            pairs.push((twin, given.files().read(&as_text(value)).ok()?.text().ok()?));
        } else if is_offered(setting) {
            pairs.extend(as_typed(&setting.form, value).into_iter().map(|it| (setting.name, it)));
        }
    }
    Some(pairs)
}
