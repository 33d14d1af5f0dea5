//! The real game plays to a PulseAudio of the test's own, and what reaches its null sink is recorded.

use std::f32::consts::TAU;
use std::ops::RangeInclusive;
use std::process::{Command, Stdio};
use std::time::Duration;

use crate::sandbox::Sandbox;
use crate::window::{Running, Window, has_tools, use_own_sound_server};

const RATE: usize = 44_100;
const STROLL: &str = "given = ['MIAU IS YOU', 'FLAG IS WIN']\nmap = 'miau . flag'";

struct Recording<'a> {
    sandbox: &'a Sandbox,
    _recorder: Running,
    _server: Running,
}

impl Recording<'_> {
    fn start(sandbox: &Sandbox) -> Option<Recording<'_>> {
        if !has_tools(&["pulseaudio", "parec"]) {
            return None;
        }
        let socket = sandbox.path("pulse-socket");
        let mut server = Command::new("pulseaudio");
        server.args(
            "-n --daemonize=no --exit-idle-time=-1 --use-pid-file=no --high-priority=no --realtime=no".split(' '),
        );
        server.arg(format!("--load=module-null-sink sink_name=null format=float32le rate={RATE} norewinds=1"));
        server.arg(format!("--load=module-native-protocol-unix auth-anonymous=1 socket={}", socket.display()));
        server.env_clear().env("HOME", sandbox.path("")).env("XDG_RUNTIME_DIR", sandbox.path(""));
        let mut server = Running(server.stderr(Stdio::null()).spawn().unwrap());
        while std::os::unix::net::UnixStream::connect(&socket).is_err() {
            assert!(server.0.try_wait().unwrap().is_none(), "PulseAudio did not start");
            std::thread::sleep(Duration::from_millis(10));
        }
        let mut recorder = Command::new("parec");
        recorder.args(["--device=null.monitor", "--format=float32le", "--channels=1", "--latency-msec=50"]);
        recorder.arg(format!("--rate={RATE}")).stdout(std::fs::File::create(sandbox.path("recording")).unwrap());
        use_own_sound_server(&mut recorder, sandbox);
        Some(Recording { sandbox, _recorder: Running(recorder.spawn().unwrap()), _server: server })
    }

    fn samples(&self) -> Vec<f32> {
        let bytes = std::fs::read(self.sandbox.path("recording")).unwrap();
        bytes.as_chunks().0.iter().map(|&sample| f32::from_le_bytes(sample)).collect()
    }

    /// What is recorded from before `act` until `is_enough` holds of it.
    #[track_caller]
    fn of(&self, window: &Window, act: impl FnOnce(), is_enough: impl Fn(&[f32]) -> bool) -> Vec<f32> {
        let start = self.samples().len();
        act();
        window.wait_until("the sound", |_| {
            std::thread::sleep(Duration::from_millis(100));
            is_enough(&self.samples()[start..])
        });
        self.samples().split_off(start)
    }
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

fn ends_in_silence(samples: &[f32]) -> bool {
    samples.len() >= RATE && peak(&samples[samples.len() - RATE..]) == 0.0
}

fn has_come_and_gone(samples: &[f32]) -> bool {
    peak(samples) > 0.0 && ends_in_silence(samples)
}

/// The loudest of these notes in each 40 ms where one is clearly heard, without repeats. In semitones above middle C.
fn melody(samples: &[f32], notes: RangeInclusive<i8>) -> Vec<i8> {
    let loudest = |part: &[f32]| {
        let amplitude = |note: i8| {
            let step = TAU * 261.63 * (f32::from(note) / 12.0).exp2() / RATE as f32;
            let sum = |wave: fn(f32) -> f32| (0..).zip(part).map(|(at, it)| it * wave(step * at as f32)).sum::<f32>();
            2.0 * sum(f32::sin).hypot(sum(f32::cos)) / part.len() as f32
        };
        notes.clone().map(|note| (amplitude(note), note)).max_by(|one, other| one.0.total_cmp(&other.0))
    };
    let heard = samples.chunks_exact(RATE / 25).filter_map(loudest).filter(|&(amplitude, _)| amplitude > 0.02);
    let mut melody = Vec::from_iter(heard.map(|(_, note)| note));
    melody.dedup();
    melody
}

/// Other notes may come between, as a busy machine leaves gaps in a sound.
fn has_in_order(melody: &[i8], wanted: &[i8]) -> bool {
    let mut rest = melody.iter();
    wanted.iter().all(|wanted| rest.any(|note| note == wanted))
}

fn set_volumes(sandbox: &Sandbox, all: u32, music: u32) {
    let settings = format!(r#"{{ "repeat_rate": 0, "volume_percent": {all}, "music_percent": {music} }}"#);
    sandbox.write("data/settings.json", settings);
}

#[test]
fn a_step_is_as_loud_as_the_volume_says_and_a_win_plays_its_notes() {
    let sandbox = Sandbox::new();
    let Some(recording) = Recording::start(&sandbox) else { return };
    set_volumes(sandbox.write("a.toml", STROLL).write("b.toml", STROLL).write("c.toml", STROLL), 0, 100);
    let Some(mut window) = Window::open(&sandbox, &["play", "a.toml"]) else { return };
    window.play("rr");
    window.wait_for("Solved");
    recording.of(&window, || (), ends_in_silence);
    assert_eq!(peak(&recording.samples()), 0.0, "at volume 0");

    let [half, full] = [(50, "b.toml"), (100, "c.toml")].map(|(volume, level)| {
        set_volumes(&sandbox, volume, 0);
        window.kill_and_reopen(&sandbox, &["play", level]);
        peak(&recording.of(&window, || window.play("r"), has_come_and_gone))
    });
    assert!((0.08..0.16).contains(&full) && (3.9..4.1).contains(&(full / half)), "the peaks are {half} and {full}");

    let win = melody(&recording.of(&window, || window.play("r"), has_come_and_gone), 11..=30);
    assert!(has_in_order(&win, &[12, 16, 19, 24, 28]), "C, E, G, C and E are not in {win:?}");
    assert_eq!(sandbox.read("stderr.txt"), "");
}

#[test]
fn the_first_worlds_tune_is_heard_until_it_is_muted() {
    let sandbox = Sandbox::new();
    let Some(recording) = Recording::start(&sandbox) else { return };
    set_volumes(&sandbox, 100, 100);
    let Some(window) = Window::open(&sandbox, &["play", "first-steps"]) else { return };
    let has_four_seconds = |samples: &[f32]| samples.iter().filter(|&&sample| sample != 0.0).count() > 4 * RATE;
    recording.of(&window, || (), has_four_seconds);
    // The bell in `levels/music/first-words.tune`.
    let tune = melody(&recording.samples(), 11..=23);
    assert!(has_in_order(&tune, &[16, 19, 14, 12]), "E, G, D and C are not in {tune:?}");

    recording.of(&window, || window.keys("m"), ends_in_silence);
    recording.of(&window, || window.keys("m"), |samples| peak(samples) > 0.02);
}
