//! Each command prints and exits as it did in every release. If this fails, mend the command.

use super::PROGRAM;
use assert_cmd::Command;
use serde_json::Value;
use std::fs;
use std::mem::discriminant;
use std::path::Path;

/// Fields may be added. Those in `type_only` are prose, or depend on the judge's decks, and keep only their type.
fn assert_holds(printed: &Value, recorded: &Value, type_only: &[Value], path: &str) {
    match (printed, recorded) {
        (Value::Object(fields), Value::Object(recorded_fields)) => {
            for (name, recorded) in recorded_fields {
                let path = format!("{path}.{name}");
                let printed = fields.get(name).unwrap_or_else(|| panic!("{path} is gone"));
                if type_only.iter().any(|free| free == name) {
                    assert_eq!(discriminant(printed), discriminant(recorded), "{path}");
                } else {
                    assert_holds(printed, recorded, type_only, &path);
                }
            }
        }
        (Value::Array(items), Value::Array(recorded_items)) => {
            assert_eq!(items.len(), recorded_items.len(), "{path}");
            for (index, (printed, recorded)) in items.iter().zip(recorded_items).enumerate() {
                assert_holds(printed, recorded, type_only, &format!("{path}[{index}]"));
            }
        }
        _ => assert_eq!(printed, recorded, "{path}"),
    }
}

fn assert_runs_as_recorded(release: &Path, recorded: &Value) {
    let arguments = recorded["arguments"].as_str().unwrap();
    if arguments.starts_with("judge") && !cfg!(unix) {
        return;
    }
    let stdin = recorded["stdin"].as_str().unwrap_or_default();
    let output = Command::new(PROGRAM)
        .args(arguments.split_whitespace())
        .current_dir(release)
        .write_stdin(stdin)
        .output()
        .unwrap();
    let command = format!("{arguments} <<< {stdin:?}");
    assert_eq!(output.status.code().unwrap(), recorded["exit"], "{command}");

    let stdout = String::from_utf8(output.stdout).unwrap();
    if recorded["json"].is_null() {
        assert_eq!(stdout, recorded["stdout"], "{command}");
    } else {
        let type_only = recorded["typeOnly"].as_array().cloned().unwrap_or_default();
        let printed = serde_json::from_str(&stdout).unwrap();
        assert_holds(&printed, &recorded["json"], &type_only, &command);
    }
}

#[test]
fn every_released_command_prints_and_exits_as_it_did() {
    let mut commands_run = 0;
    for entry in fs::read_dir("tests/released").unwrap() {
        let release = entry.unwrap().path();
        if release.is_dir() {
            let fixture = fs::read_to_string(release.join("commands.json")).unwrap();
            for recorded in serde_json::from_str::<Vec<Value>>(&fixture).unwrap() {
                assert_runs_as_recorded(&release, &recorded);
                commands_run += 1;
            }
        }
    }
    assert!(commands_run > 0);
}
