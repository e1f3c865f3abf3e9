use crate::run::{empty_folder, error_of, minestone, output_of};
use std::fs;
use std::path::Path;
use std::process::Command;

const RECORD: &str = ".minestone-export.json";

fn export(dir: &Path) -> Command {
    let mut command = minestone(&["export"]);
    command.arg(dir);
    command
}

fn read(file: impl AsRef<Path>) -> String {
    fs::read_to_string(file).unwrap()
}

#[test]
fn the_site_is_written_to_a_new_folder_and_can_be_written_again() {
    let dir = empty_folder("export-new").join("a b/扫雷");
    let report: serde_json::Value =
        serde_json::from_str(&output_of(export(&dir).arg("--json"))).unwrap();
    let record: serde_json::Value = serde_json::from_str(&read(dir.join(RECORD))).unwrap();
    assert_eq!(report["files"], record["files"].as_object().unwrap().len());
    assert!(read(dir.join("gomoku/index.html")).contains("<minestone-gomoku"));
    output_of(&mut export(&dir));
}

#[test]
fn with_its_address_each_page_names_its_picture_in_full_and_can_still_be_kept_offline() {
    let dir = empty_folder("export-url");
    output_of(export(&dir).args(["--url", "https://example.org/games"]));
    let page = read(dir.join("gomoku/daily/index.html"));
    assert!(page.contains("\"https://example.org/games/art/preview-gomoku.png\""), "{page}");
    let record: serde_json::Value = serde_json::from_str(&read(dir.join(RECORD))).unwrap();
    let digest = record["files"]["gomoku/daily/index.html"].as_str().unwrap();
    assert!(read(dir.join("service-worker.js")).contains(digest));
    assert!(error_of(export(&dir).args(["--url", "example.org"])).contains("whole address"));
}

#[test]
fn a_foreign_file_stops_the_export_before_anything_is_written() {
    let dir = empty_folder("export-foreign");
    fs::write(dir.join("site.css"), "mine").unwrap();
    let error = error_of(&mut export(&dir));
    assert!(error.contains("site.css") && error.contains("--force"), "{error}");
    assert_eq!(dir.read_dir().unwrap().count(), 1);
    assert_eq!(read(dir.join("site.css")), "mine");
}

#[test]
fn an_edited_file_is_overwritten_only_by_force_and_other_files_never() {
    let dir = empty_folder("export-edited");
    fs::write(dir.join("notes.txt"), "mine").unwrap();
    output_of(&mut export(&dir));
    fs::write(dir.join("index.html"), "edited").unwrap();
    assert!(error_of(&mut export(&dir)).contains("index.html"));
    output_of(export(&dir).arg("--force"));
    assert!(read(dir.join("index.html")).starts_with("<!doctype"));
    assert_eq!(read(dir.join("notes.txt")), "mine");
}

#[test]
fn an_earlier_release_is_replaced_and_its_untouched_leftovers_are_removed() {
    let dir = empty_folder("export-earlier");
    fs::write(dir.join(RECORD), include_str!("../fixtures/export-record-v1.json")).unwrap();
    fs::write(dir.join("index.html"), "left by an earlier release\n").unwrap();
    fs::write(dir.join("retired.txt"), "left by an earlier release\n").unwrap();
    fs::write(dir.join("retired-and-edited.txt"), "edited").unwrap();
    output_of(&mut export(&dir));
    assert!(read(dir.join("index.html")).starts_with("<!doctype"));
    assert!(!dir.join("retired.txt").exists());
    assert_eq!(read(dir.join("retired-and-edited.txt")), "edited");
}

#[test]
fn an_interrupted_export_can_be_repeated() {
    let dir = empty_folder("export-interrupted");
    output_of(&mut export(&dir));
    fs::remove_file(dir.join(RECORD)).unwrap();
    fs::remove_file(dir.join("site.css")).unwrap();
    output_of(&mut export(&dir));
    assert!(dir.join("site.css").exists());
}

#[test]
fn a_record_that_is_damaged_newer_or_points_outside_is_refused() {
    let dir = empty_folder("export-damaged");
    let outside = r#"{"version": 1, "files": {"../a": ""}}"#;
    for record in ["{", r#"{"version": 2, "files": {}}"#, outside] {
        fs::write(dir.join(RECORD), record).unwrap();
        assert!(error_of(&mut export(&dir)).contains("damaged or from a newer"), "{record}");
    }
    output_of(export(&dir).arg("--force"));
}

#[test]
fn a_file_in_a_folders_place_is_named_and_kept_even_by_force() {
    let dir = empty_folder("export-blocked");
    fs::write(dir.join("gomoku"), "mine").unwrap();
    assert!(error_of(export(&dir).arg("--force")).contains("gomoku is a file"));
    assert!(error_of(&mut export(&dir.join("gomoku"))).contains("gomoku is a file"));
    assert_eq!(dir.read_dir().unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn a_link_is_never_written_through() {
    let dir = empty_folder("export-link");
    fs::write(dir.join("elsewhere"), "mine").unwrap();
    std::os::unix::fs::symlink("elsewhere", dir.join("index.html")).unwrap();
    assert!(error_of(&mut export(&dir)).contains("index.html"));
    output_of(export(&dir).arg("--force"));
    assert_eq!(read(dir.join("elsewhere")), "mine");
}
