//! Code that was handed in inside something else.

use serde_json::json;

use super::*;

/// What the program prints, or why there is none.
fn result(files: &[(&str, &[u8])]) -> String {
    let folder = folder(&[]);
    for (name, content) in files {
        write(folder.path(), name, content);
    }
    match build_path(folder.path(), &Limits::default()) {
        Ok(program) => output(&program),
        Err(trouble) => trouble.to_string(),
    }
}

fn notebook(cells: &[&str]) -> Vec<u8> {
    let code = cells.iter().map(
        |cell| json!({"cell_type": "code", "source": Vec::from_iter(cell.split_inclusive('\n'))}),
    );
    let prose = json!({"cell_type": "markdown", "source": "My game"});
    let cells: Vec<_> = [prose].into_iter().chain(code).collect();
    json!({"cells": cells}).to_string().into_bytes()
}

/// Names are written unchecked, as a hostile tar would have them.
fn tar_gz(files: &[(&str, &[u8])]) -> Vec<u8> {
    let packer = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    let mut tar = tar::Builder::new(packer);
    for (name, content) in files {
        let mut header = tar::Header::new_gnu();
        header.as_old_mut().name[..name.len()].copy_from_slice(name.as_bytes());
        header.set_size(content.len() as u64);
        header.set_cksum();
        tar.append(&header, *content).unwrap();
    }
    tar.into_inner().unwrap().finish().unwrap()
}

#[test]
fn a_notebook_runs_from_top_to_bottom_without_its_magics() {
    let book = notebook(&[
        "!pip install nothing\n%matplotlib inline",
        "%%bash\necho no",
        "%%writefile dice.py\nN = 7",
        "%%time\nimport dice\nprint(\"\"\"\n%done\"\"\".strip(), dice.N\n% 4)",
    ]);
    for name in ["game.ipynb", "From Drive"] {
        assert_eq!(result(&[(name, &book)]), "%done 3");
    }
    let damaged = result(&[("Game.ipynb", b"{\"cells\": [")]);
    assert!(
        damaged.starts_with("the file Game.ipynb cannot be read"),
        "{damaged}"
    );
}

#[test]
fn source_beats_a_document_unless_a_notebook_imports_it_or_dwarfs_it() {
    let source = ("dice.py", &b"print(1)"[..]);
    let draft = notebook(&["print('a draft')"]);
    let game = notebook(&["print('far more code than the scratch file has')"]);
    assert!(result(&[source, ("a.ipynb", &game)]).starts_with("far more"));
    assert_eq!(
        result(&[source, ("a.ipynb", &draft), ("b.txt", b"print('longer')")]),
        "1"
    );
    assert_eq!(
        result(&[source, ("a.ipynb", &notebook(&["import dice\nprint(2)"]))]),
        "1\n2"
    );
}

#[test]
fn plain_text_is_known_by_its_name_or_its_look() {
    let c = b"#include <stdio.h>\nint main(void) { puts(\"c\"); }\n";
    assert_eq!(result(&[("game", c)]), "c");
    assert_eq!(
        result(&[("game.py.txt", b"x = __import__('sys')\nx.stdout.write('a')")]),
        "a"
    );
    assert_eq!(
        result(&[("game.txt", b"Student One\nLab 2: dice\n\nN = 2\nprint(N)\n")]),
        "2"
    );
    assert_eq!(
        result(&[("game.txt", b"Here:\n```python\nprint(3)\n```\nThanks!\n")]),
        "3"
    );
    assert!(result(&[("essay.txt", b"I could not finish.")]).contains("holds only essay.txt"));

    let class = folder(&[
        ("one", "print(1)"),
        ("Makefile", "all:\n"),
        ("README", "print(1)"),
    ]);
    let class = from_class(class.path()).unwrap();
    assert_eq!(
        (&*class.submissions[0].name, class.left_out.len()),
        ("one", 2)
    );
}

#[test]
fn a_word_document_gets_its_typing_back() {
    let body = "<?xml version=\"1.0\"?><w:document><w:body><w:p><w:r><w:t>Student One</w:t></w:r></w:p><w:p/>\
        <w:p><w:pPr><w:tabs><w:tab w:pos=\"720\"/></w:tabs></w:pPr><w:r><w:t>if 1 &lt;</w:t></w:r>\
        <w:r><w:delText>0</w:delText><w:t xml:space=\"preserve\"> 3 – 1:</w:t></w:r></w:p>\
        <w:p><w:r><w:tab/><w:t>print(“it’s”,\u{a0}‘a’)</w:t></w:r></w:p></w:body></w:document>";
    let document = zip(&[("word/document.xml", body.as_bytes())]);
    assert_eq!(result(&[("My game.docx", &document)]), "it’s a");
    assert!(result(&[("a.docx", b"no zip")]).starts_with("the file a.docx cannot be read"));
}

#[test]
fn online_text_keeps_its_lines_and_indentation() {
    for html in [
        "<title>print(0)</title><h1>x = Lab</h1>\n<p>if 1 &lt; 2:</p>\n<p>&nbsp; &nbsp; print(1, \\<br>\n2)</p>",
        "<p>My game:</p><pre><code>if 1 &lt; 2:\n    print(<b>1</b>, 2)</code></pre><p>Thanks!</p>",
        "<div>if 1 &lt; 2:</div><div>  <span>print</span>(1, 2)</div>",
    ] {
        assert_eq!(
            result(&[("onlinetext.html", html.as_bytes())]),
            "1 2",
            "{html}"
        );
    }
}

#[test]
fn a_tar_is_unpacked_under_the_limits_of_a_zip() {
    let game: (&str, &[u8]) = ("./hw/game.py", b"import dice");
    let good = tar_gz(&[game, ("hw/dice.py", b"print(5)"), ("hw/._dice.py", b"\0")]);
    assert_eq!(result(&[("hw.tar.gz", &good)]), "5");

    let mut packer = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    packer.write_all(&[0; 1 << 20]).unwrap();
    let bomb = packer.finish().unwrap().repeat(201);
    let nested = (0..3).fold(good.clone(), |inner, _| tar_gz(&[("a.tgz", &inner)]));
    for (archive, cause) in [
        (&tar_gz(&[("../game.py", b"print(0)")])[..], "escapes"),
        (&bomb, "expands to more than 200 MB"),
        (&nested, "nested more than 3 deep"),
        (
            &good[..good.len() / 2],
            "the file hw.tgz is not a readable tar",
        ),
    ] {
        let found = result(&[("hw.tgz", archive)]);
        assert!(found.contains(cause), "{found}");
    }
}
