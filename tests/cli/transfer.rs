use std::fs;

use serde_json::{Value, json};

use super::folder::{BOATS, CHALLENGE, DAILY, Data, assert_as_released, read};

fn export(data: &Data) -> String {
    let export = data.run("export -", "");
    assert_eq!((export.status, export.err.as_str()), (Some(0), ""));
    export.out
}

/// Imports it, and then again to see that nothing changes.
fn import_twice(data: &Data, export: &str, report: &str) {
    data.run("import -", export).says(&[report]);
    let once = data.snapshot();
    data.run("import -", export)
        .says(&["no game that was not here already"]);
    assert!(data.snapshot() == once, "the second import changed a file");
}

#[test]
fn an_export_moves_a_whole_folder() {
    let old = Data::released();
    let new = Data::empty();
    let file = old.file("all.json");
    old.run(&format!("export {}", file.display()), "")
        .says(&["Exported to"]);
    import_twice(
        &new,
        &fs::read_to_string(file).unwrap(),
        "Imported 11 past games and 2 saved games.",
    );
    assert_eq!(new.records(), old.records());
    for name in ["profile.json", "settings.json", "memory.json"] {
        assert_eq!(read(&new.file(name)), read(&old.file(name)), "{name}");
    }
    let progress = |data: &Data| read(&data.file("progress.json"))["players"].take();
    assert_eq!(progress(&new), progress(&old));
    assert_eq!(new.keys("c").out, old.keys("c").out);
    import_twice(&old, &export(&new), "no game that was not here already");
}

#[test]
fn the_export_of_format_1_is_imported_whole() {
    let data = Data::empty();
    data.run("import tests/fixtures/format-1/export.json", "")
        .says(&["Imported 11 past games and 2 saved games."]);
    assert_as_released(&data.records());
}

#[test]
fn two_folders_merge_losing_and_doubling_nothing() {
    let ours = Data::of_ann();
    let theirs = Data::of_ann();
    theirs.write("record.txt", "42 Mon Apr  5 23:55:31 2021\nMy Notes\n");
    theirs.write(
        "bests.json",
        include_str!("../fixtures/format-1/bests.json"),
    );
    for data in [&ours, &theirs] {
        [CHALLENGE, BOATS, DAILY]
            .into_iter()
            .for_each(|start| data.win(start));
    }
    // A full browser has dropped the moves of one of them.
    fs::remove_file(
        super::folder::files(&theirs.file("history"))
            .into_iter()
            .min()
            .unwrap(),
    )
    .unwrap();
    import_twice(&ours, &export(&theirs), "Imported 3 past games");
    theirs
        .run("import -", export(&ours))
        .says(&["Imported 3 past games"]);

    let records = ours.records();
    let length = |list: &Value| list.as_array().unwrap().len();
    assert_eq!(
        [
            &records["challenge"],
            &records["battleboats"]["standard"],
            &records["daily"]
        ]
        .map(length),
        [3, 3, 1]
    );
    let daily = &records["statistics"][1];
    assert_eq!(
        (&daily["won"], &daily["practice"]),
        (&json!(1), &json!(1)),
        "a day has one try"
    );
    assert!(
        fs::read_to_string(ours.file("record.txt"))
            .unwrap()
            .ends_with("My Notes\n")
    );
    assert_eq!(theirs.records(), records);
}

#[test]
fn a_save_goes_on_from_whichever_folder_took_it_further_and_never_comes_back_once_ended() {
    let ours = Data::of_ann();
    let theirs = Data::empty();
    ours.keys(&format!("{CHALLENGE} A1"));
    let early = export(&ours);
    theirs.run("import -", &early);
    theirs.keys("c A2 A3");
    for export in [export(&theirs), early.clone()] {
        ours.run("import -", export);
        ours.keys("c").says(&["57 shots left"]);
    }
    ours.run("text", ours.winning_lines());
    import_twice(&ours, &early, "no game that was not here already");
    assert!(!ours.keys("").out.contains("Continue"));
}

#[test]
fn a_bad_or_oversized_file_changes_nothing_and_says_why() {
    let data = Data::of_ann();
    let good = export(&Data::released());
    let before = data.snapshot();
    for (file, cause) in [
        (String::new(), "it is empty"),
        (good[..good.len() / 2].into(), "cut short"),
        (
            include_str!("../fixtures/format-1/primes.json").into(),
            "not an export",
        ),
        (
            good.replacen("\"format\":1", "\"format\":99", 1),
            "newer version",
        ),
        (
            good.replace("shared/", "../"),
            "a data folder has no such file",
        ),
        (
            good.replace("shared/", "shared/../../"),
            "a data folder has no such file",
        ),
        (
            good.replace("[3,5,1]", "[3,5,4]"),
            "its game breaks the rules",
        ),
        (
            good.replace(r#"\"volume\":6"#, r#"\"volume\":[]"#),
            "settings.json cannot be read: in `volume`",
        ),
        (" ".repeat((128 << 20) + 1), "limit of 128 MiB"),
    ] {
        data.run("import -", file).fails(1, cause);
        assert!(data.snapshot() == before, "{cause}");
    }
    data.run("import missing.json", "")
        .fails(1, "cannot read missing.json");
    data.run("export missing/all.json", "")
        .fails(1, "cannot write missing/all.json");
}

#[test]
fn a_damaged_file_is_left_out_of_an_export_with_a_word() {
    let data = Data::released();
    data.write("history/x.json", "{");
    let export = data.run("export -", "");
    assert!(
        export
            .err
            .contains("history/x.json is left out of the export: it is cut short"),
        "{}",
        export.err
    );
    Data::empty()
        .run("import -", export.out)
        .says(&["Imported 11 past games"]);
}

#[test]
fn a_save_that_went_two_ways_keeps_both() {
    let ours = Data::of_ann();
    let theirs = Data::empty();
    ours.keys(&format!("{CHALLENGE} A1"));
    theirs
        .run("import -", export(&ours))
        .says(&["when they register: Ann."]);
    ours.keys("c J1");
    theirs.keys("c B1 B2");
    import_twice(&ours, &export(&theirs), "1 saved game");
    ours.keys("o").says(&[
        "1  Challenge: turn 4, practice · begun",
        "2  Challenge: turn 3 · begun",
    ]);
}

#[test]
fn an_export_is_neither_written_over_a_data_file_nor_taken_for_a_game() {
    let data = Data::of_ann();
    data.run(
        &format!("export {}", data.file("profile.json").display()),
        "",
    )
    .fails(1, "data folder's own files");
    data.run("replay -", export(&data))
        .fails(1, "it is an export of many games");
}
