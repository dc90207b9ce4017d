//! The preview server. It answers from the last build's list of files, so no request can reach any other.

mod api;
mod backend;
mod preview;
mod routes;
mod watch;

use std::io::{self, ErrorKind};
use std::net::{Ipv4Addr, TcpListener};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::error::{Error, Result};
use crate::problem::setting::InputFiles;
use crate::site::{self, BuildOptions};
use crate::work::Control;
use preview::LatestPreview;
pub use preview::Preview;
use watch::Watcher;

pub const USUAL_PORT: u16 = 1111;
const PORTS_TRIED: u16 = 100;

pub struct Server {
    project: PathBuf,
    listener: TcpListener,
}

impl Server {
    /// Listens on loopback: on `port`, or else on the first free one from the usual.
    pub fn bind(project: &Path, port: Option<u16>) -> Result<Self> {
        site::require_project(project)?;
        let bind = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
        let listener = match port {
            Some(port) => bind(port).map_err(|cause| match cause.kind() {
                ErrorKind::AddrInUse => Error::input(format!("port {port} is already in use"))
                    .with_hint("choose another, or leave out --port to take the next free one"),
                _ => Error::failure(format!("cannot listen on port {port}: {cause}")),
            })?,
            None => (USUAL_PORT..USUAL_PORT + PORTS_TRIED)
                .find_map(|port| bind(port).ok())
                .ok_or_else(|| {
                    Error::failure(format!("{PORTS_TRIED} ports from {USUAL_PORT} are all in use"))
                        .with_hint("name one with --port")
                })?,
        };
        Ok(Self { project: project.to_owned(), listener })
    }

    /// Builds, and then serves and rebuilds until the process ends.
    ///
    /// `build` runs each build, so that the caller can show its progress and its result.
    /// `ready` is told the address once there is something to see, which is before any slow
    /// problem has been solved.
    pub fn run(
        self,
        build: impl Fn(&dyn Fn(&Control) -> Arc<Preview>),
        ready: impl FnOnce(&str),
    ) -> Result<()> {
        let failed = |cause| Error::failure(format!("cannot serve: {cause}"));
        let Self { project, listener } = self;
        let address = listener.local_addr().map_err(failed)?;
        let latest = LatestPreview::empty();
        let rebuild = |puts_off_slow_problems| {
            let options = BuildOptions {
                drafts: true,
                saves_cache: true,
                is_preview: true,
                puts_off_slow_problems,
            };
            let inputs = InputFiles::of_project(&project);
            build(&|control| latest.update(site::assemble(&project, &inputs, options, control)));
            inputs
        };

        // The watcher looks before each build reads, so that a save during one leads to another.
        let mut watcher = Watcher::new(&project);
        let mut inputs = rebuild(true);
        answer_in_background(listener, latest.clone()).map_err(failed)?;
        ready(&format!("http://{address}/"));
        loop {
            if latest.get().unsolved.is_empty() {
                watcher.wait_for_change(&inputs);
            }
            inputs = rebuild(false);
        }
    }
}

fn answer_in_background(listener: TcpListener, latest: LatestPreview) -> io::Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    listener.set_nonblocking(true)?;
    let listener = runtime.block_on(async { tokio::net::TcpListener::from_std(listener) })?;
    let serving = axum::serve(listener, routes::router(latest)).into_future();
    std::thread::Builder::new().spawn(move || runtime.block_on(serving)).map(drop)
}
