//! Armies that take turns to claim the spiral.

use knightgen::{Settings, Solution};
use proptest::prelude::*;

use crate::plain::{self, any_piece};
use crate::support::*;

fn positions(command: &str) -> Vec<Vec<i64>> {
    let result = solve(command);
    let of_army = |army: &serde_json::Value| {
        let positions: Vec<i64> = parsed(&army["positions"]);
        assert_eq!(army["count"], positions.len());
        positions
    };
    result["armies"].as_array().unwrap().iter().map(of_army).collect()
}

#[test]
fn the_known_armies_have_their_counts_and_first_squares() {
    for game in known_list("armies") {
        let pieces = parsed::<Vec<String>>(&game["pieces"]).join(",");
        let squares = game["squares"].as_u64().unwrap_or(100);
        let armies = positions(&format!("armies --pieces {pieces} --squares {squares}"));
        for (army, positions) in armies.iter().enumerate() {
            if let Some(counts) = game.get("counts") {
                assert_eq!(counts[army], positions.len(), "{pieces}");
            }
            if let Some(first) = game.get("first") {
                assert!(positions.starts_with(&parsed::<Vec<i64>>(&first[army])), "{pieces}");
            }
        }
    }
}

#[test]
fn a_ninth_army_is_refused() {
    let error = refusal(&format!("armies --pieces {}", ["knight"; 9].join(",")));
    assert!(error.message().contains("1 to 8 armies"), "{error}");
}

#[test]
fn a_game_too_large_to_keep_has_every_square_in_its_crops_and_lists() {
    let [small, large] =
        [250_000, 70_000_000].map(|it| solution(&format!("armies --squares {it}")));
    let shading = |game: &Solution| {
        let crop = Settings::new().with("crop", "(-21,170)..(30,230)");
        let svg = game.figure(&crop).unwrap().to_svg();
        let svg = roxmltree::Document::parse(&svg).unwrap();
        let shades = svg.descendants().filter(|it| it.attribute("class") == Some("kg-shade"));
        Vec::from_iter(shades.map(|shade| shade.attribute("d").unwrap().to_owned()))
    };
    assert_eq!(shading(&small).len(), 2);
    assert_eq!(shading(&large), shading(&small));
    for field in ["armies.1.positions.100000", "unclaimed.3000", "lead.249999"] {
        assert_eq!(large.field(field).unwrap(), small.field(field).unwrap(), "{field}");
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn every_game_is_that_of_plain_armies(
        pieces in prop::collection::vec(any_piece(), 1..=8),
        squares in prop_oneof![1..50_i64, 1..4000_i64],
    ) {
        let leaps: Vec<String> = pieces.iter().map(|(a, b)| format!("({a},{b})")).collect();
        let found = positions(&format!("armies --pieces {} --squares {squares}", leaps.join(",")));
        prop_assert_eq!(found, plain::armies::positions(&pieces, squares));
    }
}
