//! Sums and riders in armies, in reach and on finite boards, and every infinite board.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;
use proptest::sample::select;
use serde_json::json;

use crate::plain::Point;
use crate::plain::infinite::{BOARDS, Piece, any_sum, layer, number};
use crate::support::*;

#[test]
fn a_sum_has_one_spelling_that_reads_back() {
    for (typed, spelt) in [
        ("camel + knight", "gnu"),
        ("(1,1)+(0,1)", "king"),
        ("(3,4)+0,5", "fiveleaper"),
        ("bishop+king+rook", "queen"),
        ("knight+king", "king+knight"),
        ("bishop+dabbaba+rook+knight", "queen+dabbaba+knight"),
        ("wazir+bishop", "wazir+bishop"),
        ("(5,2)+Rook+knight+knight", "rook+knight+(2,5)"),
    ] {
        let piece: knightgen::Piece = typed.parse().unwrap();
        assert_eq!((piece.to_string().as_str(), spelt.parse().unwrap()), (spelt, piece));
    }
}

#[test]
fn what_cannot_be_played_is_refused_with_the_cause() {
    for (command, cause) in [
        ("trapped --piece knight+", "lacks a piece"),
        ("trapped --piece king+gnu+fiveleaper+zebra+stag+ibis", "limit of 8 different"),
        ("trapped --max-visits 0", "least value"),
        ("trapped --start 123456789012345678901234", "square 123456789012345678901234 is"),
        ("trapped --max-slide 100001", "limit of 100,000"),
        ("trapped --board half-zigzag --start 0,-1", "not on the half-zigzag board"),
        ("tour --piece queen --size 10", "limit of 64 different moves"),
        ("armies --fears [[1],[2]]", "no army 2"),
        ("armies --fears [[1]]", "one for each army"),
        ("armies --fears all", "whom the armies fear"),
        ("reach --board hex --size 5", "for finite boards"),
        ("reach --board hex --piece rook", "endlessly many"),
        ("reach --board spiral --turns 1000000000", "limit of 25,000,000 squares"),
        (
            "reach --board spiral --piece zebra --target 1000000,1000000",
            "limit of 25,000,000 squares",
        ),
        ("reach --number-from 0", "names, not numbers"),
    ] {
        let error = refusal(command);
        assert!(error.message().contains(cause), "{command}: {error}");
    }
}

#[test]
fn the_knights_distance_is_known_a_million_squares_out() {
    let far = solution("reach --board spiral --target 1000000,1000000");
    // Each move gains at most 3 of the 2,000,000, and the colour needs an even number of them.
    assert_eq!(far.field("distance").unwrap(), 666_668);
    assert_eq!(far.field("route.666668").unwrap(), far.field("problem.target").unwrap());
    assert!(far.field("routes").unwrap().is_null());
    let other_colour = solve("reach --board spiral --piece camel --target 300,1");
    assert_has(&other_colour, json!({"distance": null, "routes": "0"}));
}

/// The squares that `piece` attacks on a finite board, where holes stop a rider.
fn finite_moves(
    piece: &Piece,
    from: Point,
    squares: &[Point],
    wrap: Option<Point>,
) -> BTreeSet<Point> {
    let mut moves = BTreeSet::new();
    for ((dx, dy), rides) in piece.lines("spiral") {
        let line =
            (1..if rides { 99 } else { 2 }).map(|times| (from.0 + times * dx, from.1 + times * dy));
        let line = line
            .map(|(x, y)| wrap.map_or((x, y), |size| (x.rem_euclid(size.0), y.rem_euclid(size.1))));
        moves.extend(line.take_while(|to| squares.contains(to) && *to != from));
    }
    moves
}

/// For each number of moves up to `turns`, how many walks end on each square.
fn walks(
    start: Point,
    turns: usize,
    moves: impl Fn(Point) -> BTreeSet<Point>,
) -> Vec<BTreeMap<Point, u128>> {
    let mut layers = vec![BTreeMap::from([(start, 1)])];
    for turn in 0..turns {
        let mut next = BTreeMap::<Point, u128>::new();
        for (&from, &ways) in &layers[turn] {
            moves(from).into_iter().for_each(|to| *next.entry(to).or_default() += ways);
        }
        layers.push(next);
    }
    layers
}

fn reached(layers: &[BTreeMap<Point, u128>], turns: usize, mode: &str) -> BTreeSet<Point> {
    let ends = |range: std::ops::Range<usize>| {
        BTreeSet::from_iter(layers[range].iter().flat_map(|it| it.keys().copied()))
    };
    match mode {
        "exactly" => ends(turns..turns + 1),
        "within" => ends(1..turns + 1),
        "up-to" => ends(0..turns + 1),
        _ => &ends(turns..turns + 1) - &ends(0..turns),
    }
}

fn tours(path: &mut Vec<Point>, squares: usize, moves: &impl Fn(Point) -> BTreeSet<Point>) -> u64 {
    let mut count = u64::from(path.len() == squares);
    for next in moves(path[path.len() - 1]) {
        if !path.contains(&next) {
            path.push(next);
            count += tours(path, squares, moves);
            path.pop();
        }
    }
    count
}

/// The numbers up to `squares` that each army holds, with each square tried against every piece.
fn armies(board: &str, pieces: &[Piece], fears: &[Vec<usize>], squares: usize) -> Vec<Vec<usize>> {
    let lines: Vec<_> = pieces.iter().map(|piece| piece.lines(board)).collect();
    let attacks = |army: usize, from: Point, to: Point| {
        let (x, y) = (to.0 - from.0, to.1 - from.1);
        lines[army]
            .iter()
            .any(|&((dx, dy), rides)| (dx, dy) == (x, y) || (rides && dx * y == dy * x))
    };
    let mut fronts: Vec<_> =
        pieces.iter().map(|_| (1..).zip((0..).flat_map(|r| layer(board, r)))).collect();
    let (mut placed, mut held) = (Vec::<(usize, Point)>::new(), vec![Vec::new(); pieces.len()]);
    while held.iter().any(|numbers| numbers.last().is_none_or(|&last| last <= squares)) {
        for army in 0..pieces.len() {
            let closes = |&(other, from): &(usize, Point), to| {
                from == to || (fears[army].contains(&other) && attacks(other, from, to))
            };
            let (number, at) = fronts[army]
                .find(|&(_, at)| !placed.iter().any(|piece| closes(piece, at)))
                .unwrap();
            placed.push((army, at));
            held[army].push(number);
        }
    }
    held.iter_mut().for_each(|numbers| numbers.retain(|&number| number <= squares));
    held
}

const MODES: &[&str] = &["exactly", "within", "up-to", "at-distance"];

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn every_game_is_that_of_plain_armies(
        board in select(BOARDS),
        sides in prop::collection::vec((any_sum(), 0..16_usize), 1..=4),
        squares in 1..90_usize,
    ) {
        let feared = |bits: usize| Vec::from_iter((0..sides.len()).filter(|army| bits >> army & 1 == 1));
        let (pieces, fears): (Vec<_>, Vec<_>) = sides.iter().map(|(piece, bits)| (piece.clone(), feared(*bits))).unzip();
        let names = Vec::from_iter(pieces.iter().map(Piece::text)).join(",");
        let result = solve(&format!("armies --board {board} --pieces {names} --fears {fears:?} --squares {squares}"));
        let held = armies(board, &pieces, &fears, squares);
        for (army, held) in held.iter().enumerate() {
            prop_assert_eq!(&result["armies"][army]["positions"], &json!(held));
        }
        let unclaimed = Vec::from_iter((1..=squares).filter(|square| !held.concat().contains(square)));
        prop_assert_eq!(&result["unclaimed"], &json!(unclaimed));
    }

    #[test]
    fn reach_on_an_infinite_board_is_that_of_making_every_move(
        board in select(BOARDS),
        piece in any_sum().prop_filter("a leaper", |piece| !piece.rides()),
        (start, target) in ((0..3_i64, 0..3_i64), (0..6_i64, 0..6_i64)),
        turns in 0..4_usize,
        mode in select(MODES),
    ) {
        let lines = piece.lines(board);
        let moves = |(x, y): Point| lines.iter().map(|((dx, dy), _)| (x + dx, y + dy)).filter(|&to| number(board, to).is_some()).collect();
        let layers = walks(start, 4, moves);
        let flags = format!("--board {board} --piece {} --start {start:?} --target {target:?}", piece.text());
        let result = solution(&format!("reach {flags} --turns {turns} --mode {mode}"));
        let positions = BTreeSet::from_iter(reached(&layers, turns, mode).into_iter().map(|at| number(board, at)));
        prop_assert_eq!(result.field("positions").unwrap(), json!(positions));
        prop_assert_eq!(result.field("walks").unwrap(), layers[turns].get(&target).unwrap_or(&0).to_string());
        let distance = result.field("distance").unwrap().as_u64();
        prop_assert_eq!(distance.filter(|&moves| moves <= 4), (0..5).find(|&moves| layers[moves as usize].contains_key(&target)));
        if let Some(layer) = distance.and_then(|moves| layers.get(moves as usize)) {
            prop_assert_eq!(result.field("routes").unwrap(), layer[&target].to_string());
        }
    }

    #[test]
    fn a_finite_board_has_the_reach_and_tours_of_making_every_move(
        piece in any_sum(),
        size in prop_oneof![(1..=3_i64, 1..=3_i64), (1..=5_i64, 1..=5_i64)],
        holes in prop::collection::vec((0..4_i64, 0..3_i64), 0..3),
        is_torus in prop::bool::weighted(0.3),
        turns in 0..5_usize,
        mode in select(MODES),
    ) {
        let name = |&(x, y): &Point| format!("{}{}", (b'a' + x as u8) as char, y + 1);
        let all = (0..size.0).flat_map(|x| (0..size.1).map(move |y| (x, y)));
        let (holes, squares): (Vec<_>, Vec<_>) = all.partition(|at| holes.contains(at) && *at != (0, 0));
        let (holes, wrap) = (Vec::from_iter(holes.iter().map(name)).join(","), if is_torus { "torus" } else { "none" });
        let flags = format!("--piece {} --size {}x{} --holes {holes}, --wrap {wrap}", piece.text(), size.1, size.0);
        let graph = BTreeMap::from_iter(squares.iter().map(|&at| (at, finite_moves(&piece, at, &squares, is_torus.then_some(size)))));
        let moves = |from: Point| graph[&from].clone();
        let result = solution(&format!("reach {flags} --turns {turns} --mode {mode}"));
        let positions = reached(&walks((0, 0), turns, moves), turns, mode);
        prop_assert_eq!(result.field("positions").unwrap(), json!(Vec::from_iter(positions.iter().map(name))));
        let farthest = |&from: &Point| {
            let layers = walks(from, 16, moves);
            (0..=16).find(|&turns| reached(&layers, turns, "up-to").len() == squares.len())
        };
        let diameter = squares.iter().map(farthest).collect::<Option<Vec<_>>>().and_then(|all| all.into_iter().max());
        prop_assert_eq!(result.field("diameter").unwrap(), json!(diameter));
        if squares.len() <= 9 {
            let count = tours(&mut vec![(0, 0)], squares.len(), &moves);
            prop_assert_eq!(&solve(&format!("count {flags} --start a1"))["tours"], &json!(count.to_string()));
            let outcome = if count > 0 { "complete" } else { "impossible" };
            prop_assert_eq!(&solve(&format!("tour {flags} --start a1"))["outcome"], outcome);
        }
    }
}
