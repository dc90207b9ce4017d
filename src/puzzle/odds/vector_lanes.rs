//! The walks of `lanes`, with several blocks side by side in the processor's vectors.
//!
//! Each lane has one byte of every vector, so a set of squares is a vector for each eight of them.
//! No move branches: a lane at a dead end only logs its length, and starts again.
//!
//! All that a turn does is inlined, or it would not be compiled for the vectors that were detected.

use std::array::from_fn;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x16};

use super::bit_graph::BitGraph;
use super::lanes::{LANES, MOST_EXITS, WALKS_PER_BLOCK, surplus_draws};
use crate::puzzle::bitboard::{Squares, members};
use crate::puzzle::random::Random;

/// The log of dead ends is read after this many turns.
const TURNS_AT_ONCE: usize = 128;

/// `None` if the processor cannot look up bytes in a vector, for then `lanes` is faster.
///
/// A draw is split among its lanes in the order of its bytes, so that order matters too.
pub fn usable_level() -> Option<Level> {
    let level = Level::new();
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    level.as_sse4_2()?;
    (cfg!(target_endian = "little") && !level.is_fallback()).then_some(level)
}

/// The blocks of walks, as their lengths, of one `batch`: as many as have their lanes in one vector.
pub fn blocks(level: Level, graph: &BitGraph, seed: u64, batch: u64) -> Vec<Vec<u32>> {
    dispatch!(level, simd => match graph.square_count() {
        ..=32 => make_blocks::<_, 4>(simd, graph, seed, batch),
        33..=48 => make_blocks::<_, 6>(simd, graph, seed, batch),
        49..=64 => make_blocks::<_, 8>(simd, graph, seed, batch),
        _ => make_blocks::<_, 16>(simd, graph, seed, batch),
    })
}

/// A set of squares takes `BYTES` bytes.
#[inline(always)]
fn make_blocks<S: Simd, const BYTES: usize>(
    simd: S,
    graph: &BitGraph,
    seed: u64,
    batch: u64,
) -> Vec<Vec<u32>> {
    let width = S::u8s::LEN;
    let first_stream = batch * (width / LANES) as u64;
    let mut low_streams = Streams::new(simd, seed, first_stream);
    let mut high_streams = Streams::new(simd, seed, first_stream + S::u64s::LEN as u64);
    let (tables, opening) = (Tables::<BYTES>::of(graph), Walks::<S, BYTES>::opening(simd, graph));
    let lanes = S::u8s::from_fn(simd, |lane| lane as u8);

    let (mut walks, mut blocks) = (opening, Blocks::new(width));
    let mut ended_lanes = vec![0; TURNS_AT_ONCE * width];
    let mut ended_lengths = ended_lanes.clone();
    while !blocks.are_full() {
        let mut logged = 0;
        for _ in 0..TURNS_AT_ONCE {
            let lengths = walks.length;
            let draws = [low_streams.draw().bitcast(), high_streams.draw().bitcast()];
            let ended = walks.take_turn(simd, &tables, &opening, draws);
            lanes.compress(ended).store_slice(&mut ended_lanes[logged..][..width]);
            lengths.compress(ended).store_slice(&mut ended_lengths[logged..][..width]);
            logged += ended.to_bitmask().count_ones() as usize;
        }
        blocks.record(&ended_lanes[..logged], &ended_lengths);
    }
    blocks.lengths
}

/// The generators of [`Random`], xoshiro256++, with a stream in each word of a vector.
struct Streams<S: Simd>([S::u64s; 4]);

impl<S: Simd> Streams<S> {
    #[inline(always)]
    fn new(simd: S, seed: u64, first: u64) -> Self {
        let state = |at: usize| Random::new(seed, first + at as u64).state();
        Self(from_fn(|word| S::u64s::from_fn(simd, |at| state(at)[word])))
    }

    #[inline(always)]
    fn draw(&mut self) -> S::u64s {
        let [a, b, c, d] = self.0;
        let (sum, mixed) = (a + d, b ^ d);
        self.0 = [a ^ mixed, a ^ b ^ c, a ^ c ^ (b << 17), (mixed << 45) | (mixed >> 19)];
        ((sum << 23) | (sum >> 41)) + a
    }
}

/// Each is looked up in every lane at once.
struct Tables<const BYTES: usize> {
    /// Each byte of a square's neighbours, by square.
    neighbours: [[u8; 128]; BYTES],
    /// By the number of exits.
    surplus: [u8; 64],
    /// For each set of four bits, the places of its members in turn.
    members: [u8; 64],
    powers_of_two: [u8; 64],
}

impl<const BYTES: usize> Tables<BYTES> {
    fn of(graph: &BitGraph) -> Self {
        let mut neighbours = [[0; 128]; BYTES];
        for square in 0..graph.square_count() {
            for (table, byte) in neighbours.iter_mut().zip(graph.neighbours(square).to_le_bytes()) {
                table[square] = byte;
            }
        }
        Self {
            neighbours,
            surplus: from_fn(|exits| surplus_draws(exits as u32) as u8),
            members: from_fn(|at| members(at as Squares / 4).nth(at % 4).unwrap_or(0) as u8),
            powers_of_two: from_fn(|exponent| 1 << (exponent % 8)),
        }
    }

    /// In each lane's `bits`, the place of the one that has `before` others below it.
    #[inline(always)]
    fn nth_bit<S: Simd>(&self, simd: S, bits: S::u8s, before: S::u8s) -> S::u8s {
        let in_low_half = (bits & 0xF).count_ones();
        let is_low = before.simd_lt(in_low_half);
        let at =
            is_low.select(((bits & 0xF) << 2) + before, ((bits >> 4) << 2) + before - in_low_half);
        let place = look_up(simd, &self.members, 64, at);
        is_low.select(place, place + 4)
    }
}

/// The entry of `table` for each lane's `index`, which is less than `count`.
#[inline(always)]
fn look_up<S: Simd>(simd: S, table: &[u8], count: usize, index: S::u8s) -> S::u8s {
    const BLOCK: usize = 16;
    let (width, mut entries) = (S::u8s::LEN, S::u8s::splat(simd, 0));
    // Only the widest vectors can take a byte from any of their blocks in one instruction.
    if width == 64 {
        for start in (0..count).step_by(width) {
            let offered = S::u8s::from_slice(simd, &table[start..][..width]);
            entries |= offered.swizzle_dyn_precise(index - start as u8);
        }
        return entries;
    }
    for start in (0..count).step_by(BLOCK) {
        let offered = S::u8s::block_splat(u8x16::from_slice(simd, &table[start..][..BLOCK]));
        let found = offered.swizzle_dyn_within_blocks(index & 0xF);
        entries = index.simd_ge(start as u8).select(found, entries);
    }
    entries
}

/// A walk in each lane.
#[derive(Clone, Copy)]
struct Walks<S: Simd, const BYTES: usize> {
    at: S::u8s,
    length: S::u8s,
    unvisited: [S::u8s; BYTES],
}

impl<S: Simd, const BYTES: usize> Walks<S, BYTES> {
    #[inline(always)]
    fn opening(simd: S, graph: &BitGraph) -> Self {
        let unvisited = Squares::to_le_bytes(graph.opening.unvisited);
        Self {
            at: S::u8s::splat(simd, graph.opening.at as u8),
            length: S::u8s::splat(simd, 1),
            unvisited: from_fn(|byte| S::u8s::splat(simd, unvisited[byte])),
        }
    }

    /// Gives the lanes that were at a dead end.
    #[inline(always)]
    fn take_turn(
        &mut self,
        simd: S,
        tables: &Tables<BYTES>,
        opening: &Self,
        draws: [S::u16s; 2],
    ) -> S::mask8s {
        let zero = S::u8s::splat(simd, 0);
        let (mut exits, mut earlier, mut count) = ([zero; BYTES], [zero; BYTES], zero);
        for byte in 0..BYTES {
            let neighbours = look_up(simd, &tables.neighbours[byte], 8 * BYTES, self.at);
            exits[byte] = neighbours & self.unvisited[byte];
            earlier[byte] = count;
            count += exits[byte].count_ones();
        }
        let (picked, waits) = pick(simd, count, &tables.surplus, draws);

        // The byte that holds the picked exit, and how many of its exits come before that one.
        let (mut holder, mut bits, mut before) = (zero, exits[0], picked);
        for byte in 1..BYTES {
            let is_reached = earlier[byte].simd_le(picked);
            holder = is_reached.select(zero + byte as u8, holder);
            bits = is_reached.select(exits[byte], bits);
            before = is_reached.select(picked - earlier[byte], before);
        }
        let bit = tables.nth_bit(simd, bits, before);

        let visited = waits.select(zero, look_up(simd, &tables.powers_of_two, 8, bit));
        let ended = count.simd_eq(0);
        self.at = ended.select(opening.at, waits.select(self.at, (holder << 3) + bit));
        self.length = ended.select(opening.length, waits.select(self.length, self.length + 1));
        for byte in 0..BYTES {
            let unvisited = self.unvisited[byte] ^ holder.simd_eq(byte as u8).select(visited, zero);
            self.unvisited[byte] = ended.select(opening.unvisited[byte], unvisited);
        }
        ended
    }
}

/// Which of its `count` exits each lane's draw picks, and the lanes where it picks none.
#[inline(always)]
fn pick<S: Simd>(
    simd: S,
    count: S::u8s,
    surplus: &[u8; 64],
    [low_draws, high_draws]: [S::u16s; 2],
) -> (S::u8s, S::mask8s) {
    let (low_counts, high_counts) = count.widen();
    let picked = scaled::<S>(low_draws, low_counts).narrow(scaled::<S>(high_draws, high_counts));
    let fraction = (low_draws * low_counts).saturating_narrow(high_draws * high_counts);
    (picked, fraction.simd_lt(look_up(simd, surplus, usize::from(MOST_EXITS) + 1, count)))
}

/// The upper half of each product.
#[inline(always)]
fn scaled<S: Simd>(draws: S::u16s, counts: S::u16s) -> S::u16s {
    ((draws >> 8) * counts + (((draws & 0xFF) * counts) >> 8)) >> 8
}

/// The lengths that are known so far.
struct Blocks {
    lengths: Vec<Vec<u32>>,
    /// For each block, how many walks have begun.
    begun: Vec<usize>,
    /// For each lane, the number of its walk within its block.
    numbers: Vec<usize>,
}

impl Blocks {
    fn new(lanes: usize) -> Self {
        Self {
            lengths: vec![vec![0; WALKS_PER_BLOCK]; lanes / LANES],
            begun: vec![LANES; lanes / LANES],
            numbers: (0..lanes).map(|lane| lane % LANES).collect(),
        }
    }

    fn are_full(&self) -> bool {
        self.numbers.iter().all(|&number| number >= WALKS_PER_BLOCK)
    }

    /// Walks have ended in these `lanes`, in this order, with these `lengths`.
    fn record(&mut self, lanes: &[u8], lengths: &[u8]) {
        for (&lane, &length) in lanes.iter().zip(lengths) {
            let (lane, block) = (usize::from(lane), usize::from(lane) / LANES);
            if let Some(place) = self.lengths[block].get_mut(self.numbers[lane]) {
                *place = length.into();
            }
            self.numbers[lane] = self.begun[block];
            self.begun[block] += 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Board, Piece, Size, Square};
    use crate::puzzle::odds::lanes;

    /// Every width of vector that this processor has.
    fn levels() -> Vec<Level> {
        let best = Level::new();
        #[cfg(target_arch = "x86_64")]
        let lesser = [best.as_avx2().map(Level::Avx2), best.as_sse4_2().map(Level::Sse4_2)];
        #[cfg(not(target_arch = "x86_64"))]
        let lesser: [Option<Level>; 0] = [];
        lesser.into_iter().flatten().chain([best]).collect()
    }

    #[test]
    fn vectors_of_any_width_make_the_walks_that_single_lanes_do() {
        let board = |rows, columns, piece| Board::new(Size::new(rows, columns).unwrap(), piece);
        let king = Piece::leaper(0, 1).unwrap().plus(Piece::leaper(1, 1).unwrap()).unwrap();
        for (board, start) in [
            (board(1, 1, Piece::KNIGHT), Square::A1),
            (board(4, 8, Piece::KNIGHT), Square::A1),
            (board(3, 3, king), Square::new(1, 1)),
            (board(6, 7, Piece::KNIGHT).without([Square::new(2, 2)]), Square::new(3, 3)),
            (board(8, 8, Piece::KNIGHT), Square::new(7, 7)),
            (board(11, 11, Piece::KNIGHT), Square::new(10, 10)),
        ] {
            let graph = BitGraph::new(&board, start).unwrap();
            let sampler = lanes::sampler(&graph).unwrap();
            for level in levels() {
                let made = blocks(level, &graph, 7, 1);
                let streams = made.len() as u64..2 * made.len() as u64;
                let expected = streams.map(|stream| sampler(&mut Random::new(7, stream)));
                assert!(!made.is_empty() && expected.eq(made), "{level:?} on {board:?}");
            }
        }
    }
}
