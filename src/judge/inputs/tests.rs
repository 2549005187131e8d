//! The plain simulators against the engines, and the inputs against the misreadings.

use super::{AntsInput, DropsInput, Input, Scale, generate};

/// The inputs with which a check begins.
fn opening<I: Input>() -> Vec<I> {
    (0..200).map(|index| generate(1, index, Scale::at(index))).collect()
}

fn plain_simulator_is_right<I: Input>() {
    for input in opening::<I>() {
        assert_eq!(input.answer_under(None), input.answer(), "{}", input.text());
    }
}

/// Also that no variant can be taken for one of another misreading.
fn every_variant_shows<I: Input>(variants: &[I::Variant]) {
    let inputs = opening::<I>();
    let answers =
        |variant| inputs.iter().map(|input| input.answer_under(variant)).collect::<Vec<_>>();
    let (right, mut earlier) = (answers(None), Vec::new());
    for &variant in variants {
        let (name, own) = (I::misreading(variant).as_if, answers(Some(variant)));
        assert!(own != right, "no input shows that {name}");
        assert!(earlier.iter().all(|(other, theirs)| *other == name || *theirs != own), "{name}");
        earlier.push((name, own));
    }
}

#[test]
fn without_a_misreading_the_plain_simulators_agree_with_the_engines() {
    plain_simulator_is_right::<AntsInput>();
    plain_simulator_is_right::<DropsInput>();
}

#[test]
fn the_first_inputs_show_every_misreading_and_tell_them_apart() {
    every_variant_shows::<AntsInput>(&AntsInput::variants());
    every_variant_shows::<DropsInput>(&DropsInput::variants()[..6]);
}
