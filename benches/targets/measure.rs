//! Times a whole process, and reads its peak memory.

use std::io;
use std::process::{Command, Stdio};
use std::time::Instant;

use wait4::Wait4;

pub type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// A command is run this many times at least, and a quick one until this many seconds are filled.
pub const FEWEST_RUNS: usize = 5;
const FEWEST_SECONDS: f64 = 1.0;

pub struct Cost {
    /// Of the fastest run, since other work on the machine only ever adds time.
    pub seconds: f64,
    /// The most that any run held, if the system tells.
    pub bytes: Option<f64>,
}

/// Runs `command` after each `prepare`.
pub fn measure(
    command: &mut Command,
    answer: &str,
    mut prepare: impl FnMut() -> io::Result<()>,
) -> Result<Cost> {
    let (mut times, mut bytes) = (Vec::new(), None);
    while times.len() < FEWEST_RUNS || times.iter().sum::<f64>() < FEWEST_SECONDS {
        prepare()?;
        let cost = measure_once(command, answer)?;
        times.push(cost.seconds);
        bytes = bytes.into_iter().chain(cost.bytes).reduce(f64::max);
    }
    Ok(Cost { seconds: times.into_iter().fold(f64::INFINITY, f64::min), bytes })
}

/// `command` must print `answer`, so that a wrong run never counts.
pub fn measure_once(command: &mut Command, answer: &str) -> Result<Cost> {
    let began = Instant::now();
    let mut child = command.stdout(Stdio::piped()).spawn()?;
    let printed = io::read_to_string(child.stdout.take().ok_or("no pipe")?)?;
    let used = child.wait4()?;
    let (seconds, bytes) = (began.elapsed().as_secs_f64(), used.rusage.maxrss);
    if !used.status.success() || !printed.contains(answer) {
        return Err(format!("{command:?} failed, or did not print {answer:?}").into());
    }
    Ok(Cost { seconds, bytes: (bytes > 0).then_some(bytes as f64) })
}
