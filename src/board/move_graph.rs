//! The moves of a finite board. Every solver takes its adjacency from here.

use std::collections::VecDeque;

use super::{Board, Point, Size, Square};

/// The most [offsets](Board::offsets) that a board may have.
pub const MOST_LEAPS: usize = u64::BITS as usize;

/// One of a piece's leaps, by its number in a [`MoveGraph`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Leap(u8);

impl Leap {
    /// The remainder changes nothing, and spares a bounds check.
    #[inline]
    fn index(self) -> usize {
        usize::from(self.0) % MOST_LEAPS
    }
}

/// A set of leaps, which iterates in the piece's fixed order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Leaps(u64);

impl Leaps {
    #[inline]
    pub fn without(self, leap: Leap) -> Self {
        Self(self.0 & !(1 << leap.index()))
    }

    pub fn except(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }

    /// The same leaps, going round from number `first`.
    pub fn round_from(self, first: u32) -> impl Iterator<Item = Leap> {
        let turned = Self(self.0.rotate_right(first));
        turned.map(move |leap| Leap((leap.0 + first as u8) % MOST_LEAPS as u8))
    }
}

impl Iterator for Leaps {
    type Item = Leap;

    #[inline]
    fn next(&mut self) -> Option<Leap> {
        let first = (self.0 != 0).then(|| Leap(self.0.trailing_zeros() as u8))?;
        self.0 &= self.0 - 1;
        Some(first)
    }
}

/// Evidence that the squares fall in two classes, with every move from one to the other.
///
/// Only [`MoveGraph::two_coloured`] makes one, so a method that needs it has to ask.
#[derive(Clone, Copy, Debug)]
pub struct TwoColoured(());

/// Undirected moves between squares: all the legal ones, or some, such as those of a tour.
///
/// Squares are known by [`Size::index`]. Each has a bit for each leap, so a knight takes a byte.
#[derive(Clone, Debug)]
pub struct MoveGraph {
    size: Size,
    /// The bits of leaps 0 to 7 for each square, and then those of each further eight.
    first_leaps: Vec<u8>,
    further_leaps: Vec<Vec<u8>>,
    offsets: Vec<(Leap, Point)>,
    /// What each leap adds to an index, modulo 2³².
    strides: [u32; MOST_LEAPS],
    opposites: [Leap; MOST_LEAPS],
    is_two_coloured: bool,
}

impl MoveGraph {
    /// The squares of `board`, with no moves between them yet.
    pub fn empty(board: &Board) -> Self {
        let (size, leaps) = (board.size(), board.offsets());
        // Four leaps take the even numbers of eight. Seeded searches depend on this numbering.
        let numbers = leaps.len().max(8);
        let spacing = numbers / leaps.len().max(1);
        let offsets: Vec<_> = (0..).step_by(spacing).map(Leap).zip(leaps).collect();
        let (mut strides, mut opposites) = ([0; MOST_LEAPS], [Leap(0); MOST_LEAPS]);
        for &(leap, Point { x, y }) in &offsets {
            strides[leap.index()] = (y as u32).wrapping_mul(size.columns()).wrapping_add_signed(x);
            let back = offsets.iter().find(|&&(_, back)| back == Point::new(-x, -y));
            opposites[leap.index()] = back.expect("every move can be made backwards").0;
        }
        let no_leaps = || vec![0; size.area() as usize];
        Self {
            size,
            first_leaps: no_leaps(),
            further_leaps: (1..numbers.div_ceil(8)).map(|_| no_leaps()).collect(),
            offsets,
            strides,
            opposites,
            is_two_coloured: board.is_two_coloured(),
        }
    }

    /// Every legal move on `board`.
    pub fn of(board: &Board) -> Self {
        let (size, mut graph) = (board.size(), Self::empty(board));
        let staying_within = |length: u32, shift: i32| {
            let clamped = |at: i32| at.clamp(0, length as i32) as usize;
            clamped(-shift)..clamped(length as i32 - shift)
        };
        for (leap, Point { x, y }) in graph.offsets.clone() {
            let (bytes, bit) = graph.bits_of(leap);
            for row in staying_within(size.rows(), y) {
                let row = &mut bytes[row * size.columns() as usize..];
                row[staying_within(size.columns(), x)].iter_mut().for_each(|byte| *byte |= bit);
            }
        }
        for &hole in board.holes() {
            graph.isolate(size.index(hole));
        }
        if let Some(rides) = board.rides().filter(|_| !board.holes().is_empty()) {
            for from in 0..size.area() {
                let open = rides.targets(from);
                for leap in graph.leaps(from) {
                    if !open.contains(&graph.target(from, leap)) {
                        graph.remove(from, leap);
                    }
                }
            }
        }
        graph
    }

    pub fn two_coloured(&self) -> Option<TwoColoured> {
        self.is_two_coloured.then_some(TwoColoured(()))
    }

    /// How many moves each square has, by index.
    pub fn degrees(&self) -> impl Iterator<Item = u8> {
        (0..self.size.area()).map(|square| self.degree(square))
    }

    /// The most moves that any square has.
    pub fn largest_degree(&self) -> u8 {
        self.degrees().fold(0, u8::max)
    }

    /// Every leap's number is below this.
    pub fn leap_numbers(&self) -> u32 {
        self.offsets.len().max(8) as u32
    }

    /// How many indices there are, holes included.
    pub fn area(&self) -> usize {
        self.first_leaps.len()
    }

    #[inline]
    pub fn leaps(&self, from: u32) -> Leaps {
        let mut leaps = u64::from(self.first_leaps[from as usize]);
        for (eighth, bytes) in (1..).zip(&self.further_leaps) {
            leaps |= u64::from(bytes[from as usize]) << (8 * eighth);
        }
        Leaps(leaps)
    }

    #[inline]
    pub fn degree(&self, square: u32) -> u8 {
        let ones = |bytes: &Vec<u8>| bytes[square as usize].count_ones() as u8;
        ones(&self.first_leaps) + self.further_leaps.iter().map(ones).sum::<u8>()
    }

    /// Where `leap` lands, provided that it stays on the board.
    #[inline]
    pub fn target(&self, from: u32, leap: Leap) -> u32 {
        from.wrapping_add(self.strides[leap.index()])
    }

    #[inline]
    pub fn opposite(&self, leap: Leap) -> Leap {
        self.opposites[leap.index()]
    }

    #[inline]
    pub fn neighbours(&self, from: u32) -> impl Iterator<Item = u32> {
        self.leaps(from).map(move |leap| self.target(from, leap))
    }

    /// [`Self::neighbours`], as squares.
    pub fn moves(&self, from: Square) -> impl Iterator<Item = Square> {
        self.neighbours(self.size.index(from)).map(|index| self.size.square(index))
    }

    /// The leap that moves the piece by `offset`, if it has one.
    pub fn leap_by(&self, offset: Point) -> Option<Leap> {
        self.offsets.iter().find(|&&(_, known)| known == offset).map(|&(leap, _)| leap)
    }

    /// The move from one square to another, if the graph has it.
    pub fn leap_between(&self, from: u32, to: u32) -> Option<Leap> {
        self.leaps(from).find(|&leap| self.target(from, leap) == to)
    }

    /// Adds a move, which must stay on the board, and says where it lands.
    #[inline]
    pub fn add(&mut self, from: u32, leap: Leap) -> u32 {
        self.change(from, leap, |byte, bit| byte | bit)
    }

    /// Removes a move, which must stay on the board, and says where it landed.
    #[inline]
    pub fn remove(&mut self, from: u32, leap: Leap) -> u32 {
        self.change(from, leap, |byte, bit| byte & !bit)
    }

    /// Removes every move to or from `square`.
    pub fn isolate(&mut self, square: u32) {
        for leap in self.leaps(square) {
            self.remove(square, leap);
        }
    }

    /// Follows a graph that is one cycle, or one path from `start`, through `length` squares.
    pub fn trace(&self, start: u32, length: u32) -> Vec<u32> {
        let mut path = Vec::with_capacity(length as usize);
        let (mut square, mut onward) = (start, self.leaps(start));
        path.push(start);
        while path.len() < length as usize
            && let Some(leap) = onward.next()
        {
            square = self.target(square, leap);
            onward = self.leaps(square).without(self.opposite(leap));
            path.push(square);
        }
        path
    }

    /// Which squares any number of moves lead to from `start`, by index.
    pub fn reachable(&self, start: u32) -> Vec<bool> {
        let mut reached = vec![false; self.area()];
        reached[start as usize] = true;
        let mut frontier = VecDeque::from([start]);
        while let Some(square) = frontier.pop_front() {
            let is_new = |&next: &u32| !std::mem::replace(&mut reached[next as usize], true);
            frontier.extend(self.neighbours(square).filter(is_new));
        }
        reached
    }

    #[inline]
    fn change(&mut self, from: u32, leap: Leap, changed: impl Fn(u8, u8) -> u8) -> u32 {
        let to = self.target(from, leap);
        for (square, leap) in [(from, leap), (to, self.opposite(leap))] {
            let (bytes, bit) = self.bits_of(leap);
            bytes[square as usize] = changed(bytes[square as usize], bit);
        }
        to
    }

    /// The bytes that hold `leap` for every square, and its bit in each.
    #[inline]
    fn bits_of(&mut self, leap: Leap) -> (&mut [u8], u8) {
        let bytes = match leap.index() / 8 {
            0 => &mut self.first_leaps,
            eighth => &mut self.further_leaps[eighth - 1],
        };
        (bytes, 1 << (leap.0 % 8))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Piece, Wrap};

    #[test]
    fn the_graph_has_just_the_moves_that_join_two_squares() {
        let leapers = [(0, 1), (0, 2), (1, 1), (1, 2), (1, 3), (2, 3)];
        let wraps = [Wrap::None, Wrap::Cylinder, Wrap::Torus];
        for (chosen, wrap) in (1..1 << leapers.len()).flat_map(|sum| wraps.map(|wrap| (sum, wrap)))
        {
            let sum: Vec<_> =
                (0..).zip(leapers).filter(|(at, _)| chosen >> at & 1 == 1).map(|x| x.1).collect();
            let board =
                Board::new(Size::new(5, 7).unwrap(), Piece::sum(&sum)).without([Square::new(2, 1)]);
            let board = board.wrapped(wrap);
            if board.offsets().len() > MOST_LEAPS {
                continue;
            }
            let graph = MoveGraph::of(&board);
            for from in (0..35).map(|index| board.size().square(index)) {
                let mut moves: Vec<Square> = graph.moves(from).collect();
                moves.sort_by_key(|&to| board.size().index(to));
                assert!(board.squares().filter(|&to| board.joins(from, to)).eq(moves), "{sum:?}");
            }
        }
    }

    #[test]
    fn a_king_is_not_two_coloured_and_a_gnu_has_sixteen_moves() {
        let graph = |sum: &[_]| MoveGraph::of(&Board::new(Size::CHESSBOARD, Piece::sum(sum)));
        let (king, gnu, camel) =
            (graph(&[(0, 1), (1, 1)]), graph(&[(1, 2), (1, 3)]), graph(&[(1, 3)]));
        assert_eq!([&king, &gnu, &camel].map(MoveGraph::largest_degree), [8, 16, 8]);
        assert_eq!([king, gnu, camel].map(|it| it.two_coloured().is_some()), [false, false, true]);
    }
}
