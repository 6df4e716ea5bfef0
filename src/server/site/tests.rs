use std::fs;
use std::io::{Read, Write};
use std::net::{Ipv4Addr, SocketAddr, TcpStream};

use tempfile::TempDir;

use crate::server::{self, Options, Running};

const WASM: &str = "/0123456789ab/game.wasm";
const FILES: [(&str, &str); 8] = [
    ("/index.html", "the page"),
    ("/worker.js", "the worker"),
    ("/licences.txt", "the licences"),
    ("/manifest.webmanifest", "{}"),
    (WASM, "plain"),
    ("/0123456789ab/game.wasm.gz", "gzipped"),
    ("/0123456789ab/game.wasm.br", "brotli"),
    ("/../private.txt", "beside the site"),
];

pub struct Answer {
    pub status: u16,
    head: String,
    pub body: String,
}

impl Answer {
    pub fn header(&self, name: &str) -> &str {
        let mut headers = self.head.lines().filter_map(|line| line.split_once(": "));
        headers.find(|pair| pair.0 == name).unwrap_or_default().1
    }
}

pub fn get(address: SocketAddr, path: &str, header: &str) -> Answer {
    let mut stream = TcpStream::connect(address).unwrap();
    let request = format!("GET {path} HTTP/1.1\r\nHost: test\r\nConnection: close\r\n{header}");
    write!(stream, "{}\r\n\r\n", request.trim_end()).unwrap();
    let mut text = String::new();
    stream.read_to_string(&mut text).unwrap();
    let (head, body) = text.split_once("\r\n\r\n").unwrap();
    Answer {
        status: head.split(' ').nth(1).unwrap().parse().unwrap(),
        head: head.into(),
        body: body.into(),
    }
}

fn options(folder: &TempDir, has_site: bool) -> Options {
    Options {
        site: has_site.then(|| folder.path().join("site")),
        ..Options::new(folder.path(), (Ipv4Addr::LOCALHOST, 0).into())
    }
}

fn serve(has_site: bool) -> (Running, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let site = folder.path().join("site");
    fs::create_dir_all(site.join("0123456789ab")).unwrap();
    for (path, text) in FILES {
        fs::write(site.join(&path[1..]), text).unwrap();
    }
    (server::start(options(&folder, has_site)).unwrap(), folder)
}

#[test]
fn files_have_their_types_and_only_a_release_is_cached_for_good() {
    let (server, _folder) = serve(true);
    let for_good = "public, max-age=31536000, immutable";
    for (path, status, kind, caching) in [
        ("/", 200, "text/html", "no-cache"),
        ("/?seed=1", 200, "text/html", "no-cache"),
        ("/worker.js", 200, "text/javascript", "no-cache"),
        (
            "/licences.txt",
            200,
            "text/plain; charset=utf-8",
            "no-cache",
        ),
        (
            "/manifest.webmanifest",
            200,
            "application/manifest+json",
            "no-cache",
        ),
        (WASM, 200, "application/wasm", for_good),
        ("/0123456789ab/missing.js", 404, "", "no-cache"),
        ("/0123456789ab/", 404, "", "no-cache"),
        ("/health", 200, "application/json", "no-store"),
    ] {
        let answer = get(server.address(), path, "");
        let headers = ["content-type", "cache-control"].map(|name| answer.header(name));
        assert_eq!(
            (answer.status, headers),
            (status, [kind, caching]),
            "{path}"
        );
    }
    let page = get(server.address(), "/", "");
    let unchanged = format!("If-None-Match: {}", page.header("etag"));
    assert_eq!(get(server.address(), "/", &unchanged).status, 304);
}

#[test]
fn a_compressed_copy_is_sent_to_whoever_accepts_it() {
    let (server, _folder) = serve(true);
    for (path, accepted, encoding, body) in [
        (WASM, "identity", "", "plain"),
        (WASM, "gzip, deflate", "gzip", "gzipped"),
        (WASM, "gzip, br", "br", "brotli"),
        ("/worker.js", "gzip, br", "", "the worker"),
    ] {
        let answer = get(
            server.address(),
            path,
            &format!("Accept-Encoding: {accepted}"),
        );
        let sent = (answer.header("content-encoding"), answer.body.as_str());
        assert_eq!(sent, (encoding, body));
        assert_eq!(answer.header("vary"), "accept-encoding");
    }
}

#[test]
fn no_path_leads_out_of_the_site() {
    let (server, folder) = serve(true);
    let absolute = format!("/{}/private.txt", folder.path().display());
    for path in [
        "/../private.txt",
        "/%2e%2e/private.txt",
        "/..%2fprivate.txt",
        &absolute,
    ] {
        assert_eq!(get(server.address(), path, "").status, 404, "{path}");
    }
}

#[test]
fn a_link_leads_to_the_page_with_its_code() {
    let (server, _folder) = serve(true);
    for (path, page) in [
        ("/room/bcdFGH", "../#room=BCDFGH"),
        ("/room/BCDFGH/?from=chat", "../../#room=BCDFGH"),
    ] {
        let answer = get(server.address(), path, "");
        assert_eq!((answer.status, answer.header("location")), (303, page));
    }
}

#[test]
fn with_no_site_a_link_says_how_to_join() {
    let (server, _folder) = serve(false);
    let get = |path| get(server.address(), path, "");
    let invitation = get("/room/bcdfgh");
    assert_eq!(invitation.status, 200);
    assert!(invitation.body.contains("<b>B</b><b>C</b><b>D</b>"));
    assert!(invitation.body.contains("wardroom join"));
    assert!(invitation.body.contains("<title>You are invited"));
    assert!(get("/").body.contains("Settings"));
    assert_eq!(get("/health").body, r#"{"wardroom":"ok","protocol":1}"#);
    assert_eq!(get("/index.html").status, 404);
}

#[test]
fn a_bad_code_is_explained_and_not_repeated() {
    for has_site in [true, false] {
        let (server, _folder) = serve(has_site);
        let answer = get(server.address(), "/room/%3Ci%3Equux", "");
        assert_eq!(answer.status, 404);
        assert!(answer.body.contains("six letters") && !answer.body.contains("quux"));
    }
}

#[test]
fn a_site_with_no_page_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let refusal = server::start(options(&folder, true)).err().unwrap();
    assert!(refusal.to_string().contains("index.html"), "{refusal}");
}

#[test]
fn the_servers_own_pages_are_in_the_browsers_language() {
    let (server, _folder) = serve(false);
    let asked = "Accept-Language: ja, de-AT;q=0.9, en;q=0.8";
    for path in ["/", "/room/nonsense"] {
        let answer = get(server.address(), path, asked);
        assert!(answer.body.contains(r#"lang="de""#), "{}", answer.body);
        assert_eq!(answer.header("vary"), "Accept-Language");
        assert!(
            get(server.address(), path, "")
                .body
                .contains(r#"lang="en""#)
        );
    }
}
