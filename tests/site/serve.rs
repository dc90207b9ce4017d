//! The preview server.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Stdio};
use std::time::Duration;

use crate::project::{CLASSIC, Project, assert_has, between};

pub struct Server {
    child: Child,
    port: u16,
}

impl Server {
    pub fn start(project: &Project, line: &str) -> Self {
        let mut command = project.command(line);
        let child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let (mut server, mut said) = (Self { child, port: 0 }, String::new());
        BufReader::new(server.child.stdout.as_mut().unwrap()).read_line(&mut said).unwrap();
        let port =
            said.strip_prefix("Serving http://127.0.0.1:").and_then(|rest| rest.split_once('/'));
        server.port = port.unwrap_or_else(|| panic!("{line}: {said}")).0.parse().unwrap();
        server
    }

    pub fn get(&self, path: &str) -> String {
        self.send("GET", path)
    }

    pub fn send(&self, method: &str, path: &str) -> String {
        self.request(method, path, "Host: 127.0.0.1")
    }

    fn get_with(&self, path: &str, header: &str) -> String {
        self.request("GET", path, &format!("Host: 127.0.0.1\r\n{header}"))
    }

    pub fn bytes(&self, path: &str) -> Vec<u8> {
        self.raw_request("GET", path, "Host: 127.0.0.1")
    }

    fn request(&self, method: &str, path: &str, headers: &str) -> String {
        String::from_utf8(self.raw_request(method, path, headers)).unwrap()
    }

    /// The whole response. The path is sent as it is, which an HTTP client would not do.
    fn raw_request(&self, method: &str, path: &str, headers: &str) -> Vec<u8> {
        let (mut stream, mut response) =
            (TcpStream::connect(("127.0.0.1", self.port)).unwrap(), Vec::new());
        write!(stream, "{method} {path} HTTP/1.1\r\n{headers}\r\nConnection: close\r\n\r\n")
            .unwrap();
        stream.read_to_end(&mut response).unwrap();
        response
    }

    #[track_caller]
    fn eventually(&self, path: &str, wanted: &str) -> String {
        for _ in 0..1200 {
            let response = self.get(path);
            if response.contains(wanted) {
                return response;
            }
            std::thread::sleep(Duration::from_millis(50));
        }
        panic!("{path} never showed {wanted}");
    }

    /// Stops it, and gives all that it said on standard error.
    fn log(mut self) -> String {
        self.child.kill().unwrap();
        std::io::read_to_string(self.child.stderr.take().unwrap()).unwrap()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        drop(self.child.kill());
        drop(self.child.wait());
    }
}

#[test]
fn it_follows_changes_to_content_settings_and_templates() {
    let project = Project::with_home("End {{ problems.classic.end }}");
    let server = Server::start(&project, "serve --port 0");
    assert_has(&server.get("/"), &["200 OK", "End 2084"]);
    project.write("knightgen.toml", format!("{CLASSIC}piece = \"camel\""));
    server.eventually("/", "End 7081");
    project.write("content/my notes/測試.md", "+++\ndraft = true\n+++\nNested");
    server.eventually("/my%20notes/%E6%B8%AC%E8%A9%A6.html", "<p>Nested</p>");
    project.write("templates/footer.html", "My footer");
    server.eventually("/", "My footer");
    assert!(!project.has("output"));
}

#[test]
fn a_fault_is_shown_over_the_last_good_site_until_it_is_mended() {
    let project = Project::with_home("Good");
    let server = Server::start(&project, "serve --port 0");
    project.write("content/index.md", "{{ problems.clasic }}");
    assert_has(&server.eventually("/", "did you mean"), &["<p>Good</p>", "index.md:1:"]);
    project.write("content/index.md", "Mended");
    assert!(!server.eventually("/", "Mended").contains("The build failed"));
}

#[test]
fn pages_are_shown_while_a_slow_problem_is_solved() {
    let page = "End {{ problems.classic.end }}. {{ figure('slow') }} {{ problems.slow.starts }}";
    // This takes hours, and so is still unsolved when the page is asked for.
    let endless = "[problems.slow]\nkind = 'odds'\nsize = 7\nruns = 1000000";
    let project = Project::new(&format!("{CLASSIC}{endless}")).with("content/index.md", page);
    let server = Server::start(&project, "serve --port 0 --work unlimited --jobs 1");
    assert_has(&server.get("/"), &["200 OK", "End 2084.", "Still solving.", ">slow<"]);
    assert_has(&server.log(), &["Still solving slow"]);

    let atlas = "[problems.slow]\nkind = 'atlas'\nradius = 15\npublish = false";
    project.write("knightgen.toml", format!("{CLASSIC}{atlas}"));
    let server = Server::start(&project, "serve --port 0");
    assert!(!server.eventually("/", " 961").contains("Still solving"));
    assert_has(&server.log(), &["Still solving slow"]);
    assert!(!Server::start(&project, "serve --port 0").log().contains("Still solving"));
}

#[test]
fn the_litter_of_editors_causes_no_build() {
    let project = Project::with_home("Text");
    let server = Server::start(&project, "serve --port 0");
    for litter in ["index.md~", ".index.md.swp", ".DS_Store"] {
        project.write(&format!("content/{litter}"), "");
        std::thread::sleep(Duration::from_millis(150));
    }
    assert_eq!(server.log().matches("Built").count(), 1);
}

#[test]
fn nothing_outside_the_site_is_served() {
    let project = Project::with_home("Text")
        .with("secret.txt", "precious")
        .with("output/stray.txt", "precious");
    let server = Server::start(&project, "serve --port 0");
    let absolute = format!("/{}", project.path("secret.txt").display());
    for path in [
        "/../secret.txt",
        "/%2e%2e/secret.txt",
        "/..%2fsecret.txt",
        "/secret.txt",
        "/stray.txt",
        &absolute,
    ] {
        let response = server.get(path);
        assert!(response.starts_with("HTTP/1.1 4") && !response.contains("precious"), "{path}");
    }
}

#[test]
fn a_taken_port_is_passed_over_unless_it_was_asked_for() {
    let project = Project::new("");
    let first = Server::start(&project, "serve");
    let second = Server::start(&project, "serve");
    assert_ne!(first.port, second.port);
    assert_has(&second.get("/"), &["200 OK"]);

    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    project.refuses(
        &format!("serve --port {}", taken.local_addr().unwrap().port()),
        &["already in use"],
    );
}

#[test]
fn files_are_served_with_ranges_conditions_and_true_statuses() {
    let project = Project::with_home("Home").with("content/a/index.md", "Inner");
    let mut video = std::fs::File::create(project.path("content/film.mp4")).unwrap();
    video.write_all(b"0123456789").unwrap();
    video.set_len(1 << 30).unwrap();
    drop(video);
    let server = Server::start(&project, "serve --port 0");

    let part = server.get_with("/film.mp4", "Range: bytes=2-5");
    assert_has(&part, &["206 Partial", "video/mp4", "bytes 2-5/1073741824", "\r\n\r\n2345"]);
    assert_has(&server.get_with("/film.mp4", "Range: bytes=2000000000-"), &["HTTP/1.1 416"]);
    let head = server.send("HEAD", "/film.mp4");
    assert_has(&head, &["200 OK", "content-length: 1073741824"]);
    let tag = between(&head, "etag: ", "\r").next().unwrap();
    assert_has(&server.get_with("/film.mp4", &format!("If-None-Match: {tag}")), &["HTTP/1.1 304"]);

    assert_has(&server.get_with("/favicon.svg", "Range: bytes=0-3"), &["206", "\r\n\r\n<svg"]);
    assert_has(&server.get("/assets/style.css"), &["text/css; charset=utf-8", "no-store"]);
    assert_has(&server.get("/a"), &["HTTP/1.1 307", "location: /a/"]);
    assert_has(&server.get("/a/"), &["200 OK", "text/html; charset=utf-8", "Inner"]);
    assert_has(&server.send("POST", "/"), &["HTTP/1.1 405"]);

    // With the build broken, the last good site still lists a file that has gone.
    project.write("content/index.md", "{{ broken }}");
    server.eventually("/", "The build failed");
    project.remove("content/film.mp4");
    assert_has(&server.get("/film.mp4"), &["404 Not Found"]);
}

#[test]
fn edits_are_seen_beside_links_and_through_them() {
    let project = Project::with_home("Home")
        .with("content/a.md", "")
        .with("content/sub/c.md", "")
        .with("far/d.md", "")
        .with("far/e.md", "Other");
    project.link("content/b.md", "a.md");
    project.link("near/d.md", "../far/d.md");
    project.link("content/d.md", "../near/d.md");
    let server = Server::start(&project, "serve --port 0");
    for (source, path) in
        [("content/sub/c.md", "/sub/c.html"), ("content/a.md", "/b.html"), ("far/d.md", "/d.html")]
    {
        project.write(source, "Edited");
        server.eventually(path, "<p>Edited</p>");
    }
    project.remove("near/d.md");
    server.eventually("/", "leads nowhere");
    project.link("near/d.md", "../far/e.md");
    server.eventually("/d.html", "<p>Other</p>");
}

#[test]
fn a_save_that_keeps_the_size_and_time_of_the_file_is_seen() {
    let project = Project::with_home("One");
    let (path, server) =
        (project.path("content/index.md"), Server::start(&project, "serve --port 0"));
    for text in ["Two", "Six"] {
        let time = path.metadata().unwrap().modified().unwrap();
        let mut file = std::fs::File::options().write(true).open(&path).unwrap();
        file.write_all(text.as_bytes()).unwrap();
        // Elsewhere only its contents can tell, and those are compared for a few seconds alone.
        if cfg!(unix) {
            file.set_modified(time).unwrap();
        }
        drop(file);
        server.eventually("/", &format!("<p>{text}</p>"));
    }
}

#[test]
fn a_request_for_another_host_is_refused() {
    let project = Project::with_home("+++\ndraft = true\n+++\nPrivate");
    let server = Server::start(&project, "serve --port 0");
    let ask = |path, host| server.request("GET", path, &format!("Host: {host}"));
    for host in
        ["example.org", "localhost.example.org:1111", "127.0.0.1.example.org", "notlocalhost"]
    {
        for path in ["/", "/api/piece/knight/position/a1"] {
            let response = ask(path, host);
            assert!(
                response.starts_with("HTTP/1.1 403") && !response.contains("Private"),
                "{host}"
            );
        }
    }
    for host in ["localhost", "LOCALHOST:8080", "site.localhost:1", "127.0.0.1:9", "[::1]:1111"] {
        assert_has(&ask("/", host), &["200 OK", "Private"]);
    }
}

#[test]
fn a_link_to_a_draft_is_a_warning_in_the_page_and_the_terminal() {
    let project =
        Project::with_home("[Soon](soon.md)").with("content/soon.md", "+++\ndraft = true\n+++\n");
    let server = Server::start(&project, "serve --port 0");
    assert_has(&server.get("/"), &["200 OK", "Built with warnings", "draft", "index.md:1:"]);
    project.write("content/index.md", "Mended");
    assert!(!server.eventually("/", "Mended").contains("warning"));
    assert_has(&server.log(), &["warning", "draft", "index.md:1:"]);
}

#[test]
fn a_missing_page_at_any_depth_loads_only_from_the_preview() {
    for config in ["", "[site]\nbase_url = \"https://example.org/knights/\""] {
        let project = Project::new(config);
        let server = Server::start(&project, "serve --port 0");
        let page = server.get("/problems/deep/nope.html");
        assert_has(&page, &["404 Not Found", "Page not found", "href=\"/index.html\""]);
        let loaded =
            between(&page, "stylesheet\" href=\"", "\"").chain(between(&page, "src=\"", "\""));
        for link in loaded {
            assert!(link.starts_with('/'), "{link}");
            assert_has(&server.get(link), &["200 OK"]);
        }
    }
}

#[test]
fn a_project_that_has_never_built_shows_its_fault() {
    let project = Project::with_home("{{ problems.clasic }}");
    let server = Server::start(&project, "serve --port 0");
    assert_has(&server.get("/"), &["HTTP/1.1 500", "did you mean", "location.reload"]);
}

#[test]
fn it_follows_a_file_that_a_setting_names_wherever_that_is() {
    let project =
        Project::new("[problems.a]\nkind = 'tour'\ngiven_file = 'tours/a.txt'\npublish = false")
            .with("content/index.md", "From {{ problems.a.start }}");
    let server = Server::start(&project, "serve --port 0");
    server.eventually("/", "cannot read");
    for start in ["a1", "h8"] {
        project.write("tours/a.txt", start);
        server.eventually("/", &format!("From {start}"));
    }
}
