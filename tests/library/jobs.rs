//! Each job of the command is one call, which gives what the command prints.

use std::cell::Cell;
use std::thread;

use antmill::{
    Change, Control, CsvTarget, GameName, JudgeInput, LayoutList, Objective, Point, ProofScope,
    Scenario, Separator, Setting, Stop, Strategy, Update, Value, Verdict, generate, judge,
    resume_search,
};

use super::{ANTS, ants, layout};
use crate::common::{Sandbox, assert_says};

fn written(write: impl FnOnce(&mut Vec<u8>) -> std::io::Result<()>) -> String {
    let mut text = Vec::new();
    write(&mut text).unwrap();
    String::from_utf8(text).unwrap()
}

fn sandbox() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("map.toml", ANTS);
    sandbox
}

#[test]
fn the_builder_makes_and_changes_what_a_file_would_say() {
    let built = Scenario::ants(4, 4).towers(4).damage(5).range(2).build().unwrap();
    assert_eq!(built, ants(""));
    assert_eq!((built.game(), built.size(), built.count()), (GameName::Ants, [4, 4], Some(4)));

    let robust = built.to_builder().robust_damage(vec![5, 4]).horizon(90).build().unwrap();
    assert_eq!(robust, ants("horizon = 90\n[robust]\ndamage = [4, 5]"));
    assert_eq!((robust.damages(), robust.ranges()), (&[4, 5][..], &[2][..]));
    assert_eq!(Scenario::from_toml(&robust.to_toml()).unwrap(), robust);
    assert_eq!(robust.to_builder().damage(4).build().unwrap().damages(), [4]);

    let board = Scenario::drops(2, 3, vec![[1, 2, 4]]).objective(Objective::Clear).build().unwrap();
    assert_eq!(board.waterdrops(), [(Point::new(1, 2), 4)]);
    assert_eq!(board.to_builder().damage(1).build().unwrap_err().setting(), Some(Setting::Damage));
    assert_says(&Scenario::drops(2, 3, vec![[3, 1, 1]]).build().unwrap_err().to_string(), "[3,1]");
}

#[test]
fn figures_are_found_by_the_names_of_their_columns() {
    let scenario = Scenario::ants(3, 5).damage(1).range(2).build().unwrap();
    let outcome = scenario.score(&layout("[[2,2]]")).unwrap();
    assert_eq!(scenario.figure_names(), ["survival", "held", "carried", "kills"]);
    assert_eq!(outcome.figure("survival"), Some(Value::Number(492)));
    assert_eq!(outcome.figure("held"), Some(Value::Flag(false)));
    assert_eq!((outcome.figure("cracked"), outcome.figure("fate")), (None, None));
    let by_kills =
        Scenario::ants(3, 5).damage(1).range(2).objective(Objective::Kills).build().unwrap();
    assert_eq!(by_kills.goal().describe(outcome), "57 kills, falls at 492 s");
}

#[test]
fn a_scored_list_is_written_as_the_command_writes_it() {
    let (sandbox, plans) = (sandbox(), "name,layout\n=wall,\"(0,1) (1,0)\"\n塔,\"(2,2)\"\n");
    sandbox.write("plans.csv", plans);
    let list = LayoutList::parse(plans, &ants("")).unwrap();
    let ranking = ants("").score_list(list, None, Control::new()).unwrap();
    assert_eq!((ranking.name(0), ranking.verdict()), (Some("塔"), Verdict::Sampled));
    assert_eq!(ranking.placing(1).map(|it| (it.index, it.breach.is_some())), Some((0, true)));

    let printed = sandbox.run("score map.toml plans.csv --format json --out best.csv").ok();
    let csv = written(|out| ranking.write_csv(Separator::Comma, CsvTarget::Spreadsheet, out));
    assert_eq!(csv, sandbox.read("best.csv"));
    let json: serde_json::Value =
        serde_json::from_str(&written(|it| ranking.write_json(it))).unwrap();
    assert_eq!(json["ranking"], printed.json()["ranking"]);
}

#[test]
fn a_logged_search_resumes_from_its_checkpoint_alone_to_its_verdict() {
    let (sandbox, scenario) = (sandbox(), ants("horizon = 50"));
    let (checkpoint, log) = (sandbox.path("run.ckpt"), sandbox.path("log.csv"));
    let search = scenario.search().strategy(Strategy::Exhaustive).new_checkpoint(&checkpoint);
    let begun = search.clone().log(&log).evals(100).run().unwrap();
    assert_eq!(begun.verdict(), Verdict::Incomplete);
    assert_says(&begun.assess(&Stop::new()).summary(&[]).notes.join("\n"), "Not proved yet");
    assert_says(&search.run().unwrap_err().to_string(), "the file exists");
    assert_eq!(
        resume_search(&checkpoint).log(&checkpoint).run().unwrap_err().setting(),
        Some(Setting::Log)
    );

    let ended = resume_search(&checkpoint).log(&log).run().unwrap();
    assert_eq!(ended.verdict(), Verdict::Proved(ProofScope::Horizon(50)));
    assert_eq!(sandbox.read("log.csv").lines().count() as u64, ended.evaluated + 1);
}

#[test]
fn one_token_stops_scoring_explaining_and_searching() {
    // The walled cake is never taken, so this game would be played for ten million seconds.
    let scenario = Scenario::ants(8, 8).towers(9).damage(1).range(9).horizon(10_000_000);
    let (scenario, walled) = (scenario.build().unwrap(), layout("[[7,8],[8,7]]"));
    let stop = Stop::new();
    thread::scope(|scope| scope.spawn(|| stop.request()).join().unwrap());
    let control = || Control::new().stop(stop.clone());
    for layouts in [vec![walled.clone()], vec![walled.clone(); 3]] {
        assert_eq!(scenario.score_with(&layouts, control()).unwrap(), vec![None; layouts.len()]);
    }
    assert!(scenario.explain(&walled, control()).unwrap().is_none());
    assert_eq!(scenario.search().run_with(control()).unwrap().evaluated, 0);
}

#[test]
fn a_warning_reaches_both_the_listener_and_the_ranking() {
    let (scenario, heard) = (ants("horizon = 50"), Cell::new(0));
    let control = Control::new().on_update(|update| {
        heard.set(heard.get() + usize::from(matches!(update, Update::Warning(_))));
    });
    let search = scenario.search().strategy(Strategy::Exhaustive).begin_from([layout("[[1,1]]")]);
    let warnings = search.run_with(control).unwrap().warnings;
    assert_eq!((heard.get(), warnings.len()), (1, 1));
    assert_says(&warnings[0], "`from` has no effect");
}

#[test]
fn an_explanation_a_showing_and_a_replay_outlive_their_scenario() {
    let (sandbox, towers) = (sandbox(), layout("[[1,1],[2,3]]"));
    let explanation = ants("").explain(&towers, Control::new()).unwrap().unwrap();
    let (showing, replay) = (ants("").show(&towers).unwrap(), ants("").replay(&towers).unwrap());
    let run = |command| sandbox.run(&format!("{command} map.toml {towers}")).ok().stdout;
    let csv = written(|out| explanation.write_csv(None, Separator::Comma, out));
    assert_eq!(csv, run("explain --format csv"));
    assert_eq!(written(|out| showing.write_json(out)), run("show --format json"));
    let end = replay.last().map(|frame| Value::Number(frame.second));
    assert_eq!(end, explanation.outcome.figure("survival"));

    let best = explanation.variants().next().unwrap();
    let changed = ants("").change(&towers, best.change).unwrap();
    assert_eq!(ants("").score(&changed).unwrap(), best.outcome);
    let onto_another = Change { from: None, to: Some(Point::new(1, 1)) };
    assert_says(&ants("").change(&towers, onto_another).unwrap_err().to_string(), "already has");
}

#[test]
fn the_judge_answers_and_traces_as_the_command_does() {
    for (game, name) in [(GameName::Ants, "ants"), (GameName::Drops, "drops")] {
        let input = generate(game, 3, 0);
        let run = |more| Sandbox::new().run_with_input(&format!("judge {name} {more}"), &input);
        assert_eq!(judge(game, &input).unwrap(), run("--strict").ok().stdout);
        let trace = JudgeInput::new(game, &input).trace(None, Some(3)).unwrap();
        assert_eq!(written(|out| trace.write(out)), run("--trace ..3").ok().stdout);
        assert_says(&judge(game, "1\nx").unwrap_err().to_string(), "line 2");
        let error = JudgeInput::new(game, &input).case(0).answer().unwrap_err();
        assert_eq!(error.setting(), Some(Setting::Case));
    }
}
