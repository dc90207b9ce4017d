//! Shows a preview to tower-http as a file system that holds the site and nothing else.

use std::borrow::Cow;
use std::future::{Ready, ready};
use std::io::{self, Cursor, SeekFrom};
use std::path::{Path, PathBuf};
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll};
use std::time::SystemTime;

use tokio::io::{AsyncRead, AsyncSeek, ReadBuf};
use tokio::task::spawn_blocking;
use tower_http::services::fs::{Backend, File, Metadata};

use super::preview::Preview;

type Pending<T> = Pin<Box<dyn Future<Output = io::Result<T>> + Send>>;

#[derive(Clone)]
pub struct SiteBackend(pub Arc<Preview>);

impl SiteBackend {
    async fn open_file(self, address: String) -> io::Result<OpenFile> {
        let Self(preview) = self;
        let contents = preview.files.get(&address).ok_or(io::ErrorKind::NotFound)?;
        let is_page = Path::new(&address).extension().is_some_and(|extension| {
            extension.eq_ignore_ascii_case("html") || extension.eq_ignore_ascii_case("htm")
        });
        if !is_page && let Some(path) = contents.path() {
            let file = tokio::fs::File::open(path).await?;
            let found = file.metadata().await?;
            let details = Details { len: found.len(), modified: found.modified()?, is_dir: false };
            return Ok(OpenFile { reader: Box::pin(file), details });
        }
        // On another thread, since a download may have yet to be drawn.
        let contents = contents.clone();
        let bytes = spawn_blocking(move || contents.bytes().map(Cow::into_owned)).await?;
        let bytes = bytes.map_err(io::Error::other)?;
        let bytes = if is_page { preview.with_additions(&bytes) } else { bytes };
        let details =
            Details { len: bytes.len() as u64, modified: preview.built_at, is_dir: false };
        Ok(OpenFile { reader: Box::pin(Cursor::new(bytes)), details })
    }
}

impl Backend for SiteBackend {
    type File = OpenFile;
    type Metadata = Details;
    type OpenFuture = Pending<OpenFile>;
    type MetadataFuture = Pending<Details>;

    fn open(&self, path: PathBuf) -> Pending<OpenFile> {
        Box::pin(self.clone().open_file(address_of(&path)))
    }

    fn metadata(&self, path: PathBuf) -> Pending<Details> {
        if self.0.files.get(&address_of(&path.join("index.html"))).is_some() {
            return Box::pin(ready(Ok(Details {
                len: 0,
                modified: self.0.built_at,
                is_dir: true,
            })));
        }
        let opened = self.open(path);
        Box::pin(async { Ok(opened.await?.details) })
    }
}

fn address_of(path: &Path) -> String {
    let parts = path.iter().filter(|&part| part != ".").map(|part| part.to_string_lossy());
    parts.collect::<Vec<_>>().join("/")
}

#[derive(Clone, Copy)]
pub struct Details {
    len: u64,
    modified: SystemTime,
    is_dir: bool,
}

impl Metadata for Details {
    fn is_dir(&self) -> bool {
        self.is_dir
    }

    fn modified(&self) -> io::Result<SystemTime> {
        Ok(self.modified)
    }

    fn len(&self) -> u64 {
        self.len
    }
}

trait SeekableReader: AsyncRead + AsyncSeek + Send + Sync {}

impl<T: AsyncRead + AsyncSeek + Send + Sync> SeekableReader for T {}

pub struct OpenFile {
    reader: Pin<Box<dyn SeekableReader>>,
    details: Details,
}

impl File for OpenFile {
    type Metadata = Details;
    type MetadataFuture<'a> = Ready<io::Result<Details>>;

    fn metadata(&self) -> Self::MetadataFuture<'_> {
        ready(Ok(self.details))
    }
}

impl AsyncRead for OpenFile {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        self.reader.as_mut().poll_read(context, buffer)
    }
}

impl AsyncSeek for OpenFile {
    fn start_seek(mut self: Pin<&mut Self>, position: SeekFrom) -> io::Result<()> {
        self.reader.as_mut().start_seek(position)
    }

    fn poll_complete(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<u64>> {
        self.reader.as_mut().poll_complete(context)
    }
}
