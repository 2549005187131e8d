//! What the server refuses. Each request differs in one thing from one that it answers.

use super::{ANTS, Served, serve};
use crate::common::{Sandbox, assert_says};

const SCORE: &str = r#"{"task": "score", "layout": [[1, 1]]}"#;
const MOST_BYTES: usize = 256 * 1024;

#[test]
fn a_missing_or_wrong_token_is_refused() {
    let ((served, _folder), (other, _other_folder)) = (serve(ANTS), serve(ANTS));
    let request = served.request(SCORE);
    assert_eq!((served.send(&request).status, served.get(&served.root).status), (200, 200));
    assert!(served.host.starts_with("127.0.0.1:") && served.root.len() == 34);
    for root in ["/", &other.root, &format!("{}/", &served.root[..32])] {
        assert_eq!(served.send(&request.replace(&served.root, root)).status, 403);
        assert_eq!(served.get(&format!("{root}edit/page/main.js")).status, 403);
        let mut page = served.get(root);
        assert_eq!(page.status, 403);
        assert_says(&page.text(), "The token is missing or old.");
    }
}

#[test]
fn a_foreign_host_is_refused() {
    let (served, _folder) = serve(ANTS);
    let (own, port) = (format!("Host: {}\r\n", served.host), &served.host["127.0.0.1:".len()..]);
    let status = |host: &str| served.send(&served.request(SCORE).replace(&own, host)).status;
    assert_eq!(status(&format!("Host: localhost:{port}\r\n")), 200);
    assert_eq!(status(&format!("Host: foreign.example:{port}\r\n")), 403);
    assert_eq!(status(&format!("Host: 127.0.0.1.foreign.example:{port}\r\n")), 403);
    assert_eq!(status("Host: 127.0.0.1\r\n"), 403);
    assert_eq!(status(&format!("{own}Host: foreign.example\r\n")), 403);
    assert_eq!(status(""), 403);
    let forwarded = served.request(SCORE).replace(&own, "Host: localhost:1\r\n");
    assert_says(&served.send(&forwarded).text(), &format!("answers only on port {port}"));
}

#[test]
fn a_foreign_origin_is_refused() {
    let (served, _folder) = serve(ANTS);
    let status = |origin: &str| {
        let headers = format!("Origin: {origin}\r\nHost:");
        served.send(&served.request(SCORE).replace("Host:", &headers)).status
    };
    assert_eq!(status(&format!("http://{}", served.host)), 200);
    let secure = format!("https://{}", served.host);
    for origin in ["http://foreign.example", "http://127.0.0.1", "null", &secure] {
        assert_eq!(status(origin), 403, "{origin}");
    }
}

#[test]
fn an_oversized_body_or_head_is_refused() {
    let (served, _folder) = serve(ANTS);
    let padded = |length: usize| SCORE.to_owned() + &" ".repeat(length - SCORE.len());
    assert_eq!(served.send(&served.request(&padded(MOST_BYTES))).status, 200);
    assert_eq!(served.send(&served.request(&padded(MOST_BYTES + 1))).status, 413);

    let declaring = |length: &str| served.request("").replace("Content-Length: 0", length);
    assert_eq!(served.send(&declaring("Content-Length: 1000000000000")).status, 413);
    let chunked = |length: usize| {
        let head = declaring("Transfer-Encoding: chunked");
        served.send(&format!("{head}{length:x}\r\n{}\r\n0\r\n\r\n", padded(length))).status
    };
    assert_eq!((chunked(MOST_BYTES), chunked(MOST_BYTES + 1)), (200, 413));

    let with_cookie = |length: usize| {
        let headers = format!("Cookie: {}\r\nHost:", "a".repeat(length));
        served.send(&served.request(SCORE).replace("Host:", &headers)).status
    };
    assert_eq!((with_cookie(30_000), with_cookie(140_000)), (200, 431));
}

#[test]
fn a_garbled_question_is_refused_and_the_server_goes_on() {
    let (served, _folder) = serve(ANTS);
    for body in ["", "[", r#"{"task": "sing"}"#, r#"{"task": "score", "layout": [[-1, 0]]}"#] {
        assert_eq!(served.send(&served.request(body)).status, 400, "{body}");
    }
    assert_eq!(served.send(&served.request(SCORE)).status, 200);
}

#[test]
fn a_request_that_names_a_file_does_not_get_it() {
    let (served, folder) = serve(ANTS);
    folder.write("layout.txt", "[[1,1]]");
    for name in ["map.toml", "../map.toml", "edit/page/../../map.toml"] {
        assert_eq!(served.get(&format!("{}{name}", served.root)).status, 404);
    }
    let answer = served.first(&serde_json::json!({ "task": "read", "text": "layout.txt" }));
    assert!(answer["error"].is_string(), "{answer}");
}

#[test]
fn the_page_and_all_that_it_imports_come_from_the_binary() {
    let (served, _folder) = serve(ANTS);
    let mut page = served.get(&served.root);
    assert_says(&page.head, "content-security-policy: default-src 'none';");
    let text = page.text();
    for shared in ["id=\"tower\"", "id=\"slider\"", "id=\"zoom-in\""] {
        assert_says(&text, shared);
    }
    let quoted = text.split('"').filter_map(|it| it.strip_prefix(&served.root));
    let mut paths: Vec<String> = quoted.map(String::from).collect();
    let mut done = 0;
    while let Some(path) = paths.get(done).cloned() {
        let mut file = served.get(&format!("{}{path}", served.root));
        assert_eq!(file.status, 200, "{path}");
        let (text, folder) = (file.text(), path.rsplit_once('/').unwrap().0);
        for import in text.split(" from \"").skip(1).map(|it| it.split('"').next().unwrap()) {
            let import = match import.strip_prefix("../../") {
                Some(from_root) => from_root.into(),
                None => format!("{folder}/{}", import.strip_prefix("./").unwrap()),
            };
            paths.extend((!paths.contains(&import)).then_some(import));
        }
        done += 1;
    }
    assert!(paths.len() > 20, "{paths:?}");
}

#[test]
fn a_port_in_use_and_a_bad_layout_are_refused_before_it_starts() {
    let sandbox = Sandbox::new();
    let served = Served::start(sandbox.command("edit"));
    let port = served.host.split_once(':').unwrap().1;
    let refusal = sandbox.run(&format!("edit --no-open --port {port}")).refused();
    assert_says(&refusal, &format!("--port {port}"));
    assert_says(&sandbox.run("edit --no-open --map 3x3 '[[0,0]]'").refused(), "is the nest");
}
