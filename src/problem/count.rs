//! `count`: the exact number of tours.

use num_bigint::BigUint;

use super::finite::{read_board, read_square};
use super::on_request::OnRequest;
use super::setting::{Choice, Reader};
use super::{KindInfo, Solvable, Solved};
use crate::board::Symmetry;
use crate::error::{Error, Result};
use crate::puzzle::count::{self, CountQuestion};
use crate::text::over_limit;
use crate::work::Work;

#[derive(Clone)]
pub struct CountProblem(pub CountQuestion);

impl Choice for Option<Symmetry> {
    const WHAT: &str = "symmetry";
    const NAMES: &[(&str, Self)] = &[
        ("none", None),
        ("half-turn", Some(Symmetry::HalfTurn)),
        ("quarter-turn", Some(Symmetry::QuarterTurn)),
        ("mirror", Some(Symmetry::Mirror)),
    ];
    const ALIASES: &[(&str, Self)] =
        &[("half_turn", Some(Symmetry::HalfTurn)), ("quarter_turn", Some(Symmetry::QuarterTurn))];
}

pub(super) fn read_symmetry(settings: &mut Reader, help: &'static str) -> Option<Symmetry> {
    settings.optional("symmetry", help).flatten()
}

impl Solvable for CountProblem {
    const INFO: KindInfo = KindInfo {
        name: "count",
        summary: "Count the tours of a board exactly",
        examples: &[
            "--size 6x6 --closed",
            "--size 5x5 -o starts.svg",
            "--size 6x6 --closed --symmetry quarter-turn",
            "--rows 3 --vary columns=4..12",
        ],
    };

    const RUNS_ALONE: bool = true;

    type Found = BigUint;
    type OnRequest = OnRequest<Vec<Option<BigUint>>>;

    fn read(settings: &mut Reader) -> Self {
        let board = read_board(settings);
        Self(CountQuestion {
            closed: settings.get("closed", false, "Count closed tours, each loop once"),
            start: read_square(settings, &board, "start", "Count only the paths from this square"),
            end: read_square(settings, &board, "end", "Count only the paths to this square"),
            symmetry: read_symmetry(
                settings,
                "Count only the tours whose picture has this symmetry",
            ),
            undirected: settings
                .optional("undirected", "Count a path and its reverse once")
                .unwrap_or_default(),
            board,
        })
    }

    fn solve(&self, work: &Work) -> Result<BigUint> {
        count::tours(&self.0, work)
    }
}

impl Solved<CountProblem> {
    /// The tours of the sort counted that begin on each square, by index. Holes have no entry.
    ///
    /// A closed tour can begin anywhere, so each square has them all.
    pub fn by_start(&self) -> Result<&[Option<BigUint>]> {
        let CountQuestion { board, closed, .. } = &self.problem.0;
        let size = board.size();
        let solve = |work: &Work| {
            if size.area() > count::MOST_STARTS {
                return Err(over_limit(
                    "the board",
                    count::MOST_STARTS,
                    "squares for a count by start",
                ));
            }
            if *closed {
                let all = |index| board.has(size.square(index)).then(|| self.found.clone());
                return Ok((0..size.area()).map(all).collect());
            }
            if !count::by_start_is_quick(&self.problem.0) {
                return Err(Error::input(
                    "counting from each start would take too long on this board",
                ));
            }
            count::by_start(&self.problem.0, work)
        };
        Ok(self.on_request.get(&self.work, u64::MAX, solve)?)
    }
}
