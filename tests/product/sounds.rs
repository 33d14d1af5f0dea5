//! The sounds and the music of mods: what the game orders, and what the mixer makes of that.

use egui::Key;
use miau::sound::{Effect, Order};

use crate::sandbox::Sandbox;
use crate::stepped::Stepped;

/// A 16-bit WAV of one channel.
pub fn wav(samples: &[i16]) -> Vec<u8> {
    let (rate, bytes) = (miau::sound::SAMPLE_RATE, 2 * samples.len() as u32);
    let format = [16, 1 | 1 << 16, rate, 2 * rate, 2 | 16 << 16].map(u32::to_le_bytes).concat();
    let head = [b"RIFF", &(36 + bytes).to_le_bytes()[..], b"WAVEfmt ", &format, b"data", &bytes.to_le_bytes()].concat();
    head.into_iter().chain(samples.iter().flat_map(|sample| sample.to_le_bytes())).collect()
}

/// The folder `m` with the files `a.wav` to `e.wav`, and a mod of these keys with a ghost and the properties SCARE and HOP.
fn with_mod(keys: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    (1..)
        .zip("abcde".chars())
        .for_each(|(sample, name)| _ = sandbox.write(&format!("m/{name}.wav"), wav(&[sample; 99])));
    let reaction = |id| {
        format!(
            "{{ id = '{id}', trigger = 'object_touch', condition = {{ other = '{id}' }}, target = 'other', effect = 'disappear' }}"
        )
    };
    let scare = format!("scare = {{ reactions = {{ {}, {} }} }}", reaction("mouse"), reaction("fish"));
    let hop = "hop = { blocked = '[> self | wall | ] -> [ | wall | self]', late = '[self + key] -> [self]' }";
    let vocabulary = format!("vocabulary = {{ nouns = {{ ghost = '👻' }}, properties = {{ {scare}, {hop} }} }}");
    sandbox.write("m/mod.lua", format!("return {{ id = 'm', {vocabulary},\n{keys} }}"));
    sandbox
}

/// The game at its title, with the mod in the folder `m` loaded.
pub fn with_mod_enabled(sandbox: &Sandbox) -> Stepped {
    sandbox.miau(&["mod", "enable", "m"]).expect(0, &[]);
    let mut game = Stepped::at_the_title(sandbox);
    game.wait_until("the mod", |game| game.app.env.library.catalog.get("m").is_some());
    game
}

fn at_its_first_level(sandbox: &Sandbox) -> Stepped {
    crate::saves::progress(sandbox).update_overview(|overview| overview.note_listed("m:level-1"));
    let mut game = with_mod_enabled(sandbox);
    game.click("Continue");
    game.wait_for("0 moves");
    game
}

/// What is ordered after these keys: each cue by its name, each sound by its file, and music with `music` before that.
fn heard(game: &mut Stepped, keys: &[Key]) -> Vec<String> {
    game.press(keys, 1);
    let told = |order| match order {
        Order::Play(Effect::Cue(cue), _) => cue.name().unwrap().into(),
        Order::Play(Effect::File(file), _) => file.path,
        Order::Music(music, _) => format!("music {}", music.map_or("off".into(), |file| file.path)),
    };
    game.app.take_sound().into_iter().map(told).collect()
}

fn sounds_of_steps<const STEPS: usize>(sounds: &str, level: &str) -> [String; STEPS] {
    let sandbox = with_mod(&format!("sounds = {{ {sounds} }}, levels = {{ {{ {level} }} }}"));
    let mut game = at_its_first_level(&sandbox);
    assert_eq!(sandbox.miau(&["run", "m:level-1"]).err, "");
    [(); STEPS].map(|()| heard(&mut game, &[Key::ArrowRight]).join(" "))
}

#[test]
fn a_nouns_own_sound_takes_the_place_of_the_games_cue() {
    let sounds =
        "['ghost:move'] = 'a.wav', ['Rock:move'] = 'b.wav', ['rock:destroy'] = 'c.wav', ['key:create'] = 'd.wav'";
    let level = "given = { 'GHOST IS YOU', 'ROCK IS PUSH', 'LAVA IS HOT', 'ROCK IS MELT', 'ROCK HAS KEY' },
        map = 'ghost . rock . lava'";
    assert_eq!(sounds_of_steps(sounds, level), ["a.wav", "b.wav a.wav", "c.wav d.wav b.wav a.wav"]);
    let level = "given = { 'MIAU IS YOU' }, map = '. . ROCK\\nmiau IS .\\n. . KEY\\nrock'";
    assert_eq!(sounds_of_steps("['key:create'] = 'a.wav', ['text:move'] = 'b.wav'", level), ["rule_made a.wav b.wav"]);
}

#[test]
fn a_reaction_has_the_sound_of_the_longest_key_that_fits() {
    let level = "given = { 'GHOST IS YOU AND SCARE' }, map = 'ghost mouse fish'";
    let quiet = "['game:move'] = false, ['game:shatter'] = false";
    assert_eq!(
        sounds_of_steps(&format!("{quiet}, scare = 'a.wav', ['scare:fish'] = 'b.wav'"), level),
        ["a.wav", "b.wav"]
    );
    assert_eq!(sounds_of_steps(&format!("{quiet}, scare = 'a.wav', ['scare:mouse'] = false"), level), ["", "a.wav"]);
}

#[test]
fn so_has_a_pass_of_patterns() {
    let level = "given = { 'MIAU IS YOU AND HOP', 'WALL IS STOP' }, map = 'miau wall . key .'";
    let quiet = "['miau:move'] = false, ['key:destroy'] = false";
    assert_eq!(sounds_of_steps(&format!("{quiet}, hop = 'a.wav'"), level), ["a.wav", "a.wav", ""]);
    let sounds = format!("{quiet}, hop = 'a.wav', ['hop:blocked'] = 'b.wav', ['hop:late:1'] = 'c.wav'");
    assert_eq!(sounds_of_steps(&sounds, level), ["b.wav", "c.wav", ""]);
}

#[test]
fn what_is_hidden_makes_no_sound() {
    let level = "given = { 'MIAU IS YOU', 'GHOST IS MOVE AND SCARE' }, map = 'miau .\\nghost mouse',
        initial = { { target = 'ghost', effect = 'hide_exit' }, { target = 'mouse', effect = 'hide_exit' } }";
    assert_eq!(sounds_of_steps("['ghost:move'] = 'a.wav', scare = 'b.wav'", level), ["move"]);
}

#[test]
fn cues_are_replaced_in_the_mods_own_levels_or_everywhere_if_it_has_none() {
    let sounds = "sounds = { ['game:move'] = 'a.wav' }, music = 'b.wav'";
    for (levels, expected) in
        [("", &["a.wav", "music b.wav"][..]), ("{ map = 'miau' }", &["move", "music music/first-words.tune"])]
    {
        let sandbox = with_mod(&format!("{sounds}, levels = {{ {levels} }}"));
        let mut game = with_mod_enabled(&sandbox);
        game.click("Play");
        assert_eq!(heard(&mut game, &[Key::ArrowRight]), expected);
    }
}

const THREE_LEVELS: &str = "music = 'a.wav', levels = {
    { given = { 'MIAU IS YOU', 'FLAG IS WIN' }, map = 'miau flag' },
    { given = { 'MIAU IS YOU', 'FLAG IS WIN' }, map = 'miau flag' },
    { given = { 'MIAU IS YOU', 'FLAG IS WIN' }, map = 'miau flag', music = 'b.wav' },
    { map = 'miau', music = false } }";

#[test]
fn music_is_ordered_only_when_it_changes() {
    let sandbox = with_mod(THREE_LEVELS);
    let mut game = at_its_first_level(&sandbox);
    assert_eq!(heard(&mut game, &[]), ["music a.wav"]);
    for expected in [&[][..], &["music b.wav"], &["music off"]] {
        assert_eq!(heard(&mut game, &[Key::ArrowRight]), ["move", "win"]);
        game.click("Next level");
        assert_eq!(heard(&mut game, &[]), expected);
    }
}

#[test]
fn music_follows_its_own_volume_and_mute_and_stops_in_the_editor() {
    let sandbox = with_mod(THREE_LEVELS);
    sandbox.write("data/settings.json", r#"{ "volume_percent": 50, "music_percent": 90 }"#);
    let mut game = at_its_first_level(&sandbox);
    assert_eq!(heard(&mut game, &[]), ["music a.wav"]);
    assert_eq!(heard(&mut game, &[Key::M, Key::Space]), ["music off"]);
    assert_eq!(heard(&mut game, &[Key::M]), ["music a.wav"]);
    assert_eq!(heard(&mut game, &[Key::O]), [""; 0]);
    game.press(&[], 3);
    game.tap(game.find("90%") + egui::vec2(68.0, 0.0));
    assert!(matches!(&game.app.take_sound()[..], [Order::Music(Some(_), 0.25)]));
    assert!(sandbox.read("data/settings.json").contains(r#""music_percent": 100"#));
    game.press(&[Key::Escape], 2);
    assert_eq!(heard(&mut game, &[Key::E]), ["music off"]);
}

#[test]
fn music_that_is_saved_anew_is_played_anew() {
    let sandbox = with_mod(THREE_LEVELS);
    let mut game = at_its_first_level(&sandbox);
    game.app.take_sound();
    let newer = wav(&[7; 50]);
    sandbox.write("m/a.wav", &newer);
    game.wait_until(
        "the new music",
        |game| matches!(&game.app.take_sound()[..], [Order::Music(Some(music), _)] if *music.bytes == *newer),
    );
}

#[test]
fn a_key_that_names_nothing_is_a_warning_with_the_nearest() {
    let slips = [
        ("win", "game:win"),
        ("ghost", "ghost:move"),
        ("ghost:moved", "ghost:move"),
        ("gost:destroy", "ghost:destroy"),
        ("game:rulemade", "game:rule_made"),
        ("hop:block", "hop:blocked"),
        ("scary", "scare"),
        ("scare:mous", "scare:mouse"),
    ];
    for (key, nearest) in slips {
        let warning = format!("warning: sounds.{key}: nothing is called `{key}`, so this is never heard");
        let checked = with_mod(&format!("sounds = {{ ['{key}'] = 'a.wav' }}")).miau(&["check", "m"]);
        checked.expect(0, &["mod.lua:2", &format!("{warning}; did you mean `{nearest}`?")]);
    }
}

#[cfg(sound_device)]
mod decoded {
    use std::collections::BTreeMap;

    use miau::sound::{Cue, Mixer, SAMPLE_RATE};
    use miau_engine::catalog::{Asset, AssetKind};

    use super::*;
    use crate::sandbox::in_repository;

    const SECOND: usize = SAMPLE_RATE as usize;

    fn asset(bytes: Vec<u8>) -> Asset {
        Asset::load(AssetKind::Music, "a.wav", &BTreeMap::from([("a.wav".into(), bytes.into())])).unwrap()
    }

    /// A quarter of a second at 440 Hz and half of full loudness, sampled at 22,050 Hz.
    fn tone(ending: &str) -> Vec<u8> {
        std::fs::read(in_repository(&format!("tests/sounds/tone.{ending}"))).unwrap()
    }

    /// The left channel of so many frames, asked for in small blocks as a device does.
    fn listen(mixer: &mut Mixer, frames: usize) -> Vec<f32> {
        let mut samples = vec![9.0; 2 * frames];
        samples.chunks_mut(882).for_each(|block| mixer.fill(block));
        assert!(samples.chunks(2).all(|pair| (pair[0] - pair[1]).abs() < 0.001));
        samples.into_iter().step_by(2).collect()
    }

    fn peak(samples: &[f32]) -> f32 {
        samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
    }

    #[test]
    fn each_format_is_heard_at_its_pitch_once_as_a_sound_and_for_ever_as_music() {
        for ending in ["ogg", "mp3", "flac"] {
            let (mut mixer, file) = (Mixer::default(), asset(tone(ending)));
            mixer.obey(&Order::Play(Effect::File(file.clone()), 0.5));
            let middle = &listen(&mut mixer, SECOND)[SECOND / 10..SECOND / 5];
            let cycles = middle.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count();
            assert!((43..=45).contains(&cycles) && (peak(middle) - 0.25).abs() < 0.03, "{ending}: {cycles}");
            assert!(mixer.is_silent() && peak(&listen(&mut mixer, 99)) == 0.0, "{ending}");
            mixer.obey(&Order::Music(Some(file), 1.0));
            assert!(peak(&listen(&mut mixer, 3 * SECOND)[2 * SECOND..]) > 0.45, "{ending}");
        }
    }

    #[test]
    fn music_loops_with_no_gap_fades_out_and_goes_on_from_where_it_was() {
        // Each sample tells its own place.
        let ramp = asset(wav(&Vec::from_iter(0..30_000)));
        let place = |sample: f32| (sample * 32768.0).round() as usize;
        let mut mixer = Mixer::default();
        mixer.obey(&Order::Music(Some(ramp.clone()), 1.0));
        let first = listen(&mut mixer, SECOND);
        assert_eq!([29_999, 30_000, 30_001].map(|frame| place(first[frame])), [29_999, 0, 1]);

        mixer.obey(&Order::Music(None, 1.0));
        let mut played = SECOND;
        while !mixer.is_silent() {
            played += listen(&mut mixer, 441).len();
        }
        assert!((SECOND / 4..SECOND / 2).contains(&(played - SECOND)) && peak(&listen(&mut mixer, SECOND)) == 0.0);
        mixer.obey(&Order::Music(Some(ramp), 1.0));
        assert_eq!(place(listen(&mut mixer, SECOND)[20_000]), (played + 20_000) % 30_000);
    }

    #[test]
    fn sounds_add_up_and_never_pass_full_loudness() {
        let (mut mixer, half) = (Mixer::default(), Effect::File(asset(wav(&[16_384; 500]))));
        mixer.obey(&Order::Play(half.clone(), 0.5));
        mixer.obey(&Order::Play(Effect::Cue(Cue::Push), 1.0));
        assert_eq!(listen(&mut mixer, 300)[299], 0.25 + Cue::Push.samples()[299]);
        (0..99).for_each(|_| mixer.obey(&Order::Play(half.clone(), 1.0)));
        assert_eq!(peak(&listen(&mut mixer, 600)), 1.0);
    }

    #[test]
    fn a_file_that_is_cut_short_or_damaged_is_played_as_far_as_it_goes() {
        for whole in [tone("ogg"), tone("mp3"), tone("flac"), wav(&[99; 900])] {
            for place in (0..whole.len()).step_by(37) {
                let mut damaged = whole.clone();
                damaged[place] ^= 0x55;
                for bytes in [damaged, whole[..place].into()] {
                    let (mut mixer, mut samples) = (Mixer::default(), vec![9.0; SECOND]);
                    mixer.obey(&Order::Music(Some(asset(bytes)), 1.0));
                    mixer.fill(&mut samples);
                    assert!(samples.iter().all(|sample| sample.abs() <= 1.0));
                }
            }
        }
    }

    #[test]
    fn a_file_that_cannot_be_played_is_an_error_with_its_cause() {
        let opus = [&b"OggS"[..], &[0; 24], b"OpusHead", &[0; 40]].concat();
        let faults = [
            ("x.wav", b"not a sound".to_vec(), "`x.wav` is not a readable WAV, Ogg Vorbis, MP3 or FLAC file"),
            ("x.wav", wav(&[]), "`x.wav` holds no sound"),
            ("x.ogg", opus, "`x.ogg` is Ogg Opus; save it as Ogg Vorbis"),
            ("x.mid", vec![0], "expected the name of a .wav, .ogg, .mp3 or .flac file, found `x.mid`"),
            ("x.wav", wav(&vec![0; 1 << 20]), "`x.wav` is over the limit of 2 MB"),
        ];
        for (name, bytes, cause) in faults {
            let sandbox = with_mod(&format!("sounds = {{ scare = '{name}' }}"));
            let checked = sandbox.write(&format!("m/{name}"), bytes).miau(&["check", "m"]);
            checked.expect(1, &["mod.lua:2", "error: sounds.scare: ", cause]);
        }
        let sandbox = Sandbox::new();
        sandbox.write("a.toml", "map = 'miau'\nmusic = 'x.wav'");
        sandbox.miau(&["run", "a.toml"]).expect(2, &["a.toml:2:", "music: cannot read `x.wav`"]);
        sandbox.write("x.wav", wav(&vec![0; 6 << 20])).miau(&["run", "a.toml"]).expect(2, &["over the limit of 12 MB"]);
    }
}
