//! A puppet's children, and what a test can see of and do to processes.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

pub const CHILD_FLAG: &str = "--puppet-child";
/// Each puppet and each child holds a shared lock on this file, for as long as it lives.
const ALIVE: &str = "alive";

pub fn sign_of_life() -> File {
    let file = File::options().read(true).append(true).create(true).open(ALIVE).unwrap();
    file.lock_shared().unwrap();
    file
}

/// Whether any process that a puppet started in this folder still runs.
pub fn has_survivors(folder: &Path) -> bool {
    File::open(folder.join(ALIVE)).unwrap().try_lock().is_err()
}

pub fn hang() {
    std::thread::sleep(Duration::from_secs(1000));
}

/// Returns once it runs. Every other child leaves the engine's group, where the referee can follow.
#[expect(clippy::zombie_processes, reason = "ending it is the referee's job")]
pub fn spawn_child(role: &str, index: usize) -> u32 {
    let mut command = Command::new(std::env::current_exe().unwrap());
    command.args([CHILD_FLAG, role]).stdin(Stdio::null()).stdout(Stdio::piped());
    if cfg!(target_os = "linux") && index.is_multiple_of(2) {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
    }
    let mut child = command.spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0]).unwrap();
    child.id()
}

pub fn be_child(arguments: &[String]) {
    #[cfg(windows)]
    match arguments[0].as_str() {
        "interrupt" => windows::run_and_interrupt(&arguments[1..]),
        "colour" => windows::run_on_plain_console(),
        _ => {}
    }
    let _sign = sign_of_life();
    println!();
    if arguments[0] == "spin" {
        loop {
            std::hint::spin_loop();
        }
    }
    hang();
}

/// Of the processes that the file lists.
pub fn count_paused(file: &str) -> usize {
    fs::read_to_string(file).unwrap().lines().filter(|pid| is_paused(pid)).count()
}

#[cfg(target_os = "linux")]
fn is_paused(pid: &str) -> bool {
    fs::read_to_string(format!("/proc/{pid}/stat")).unwrap().contains(") T")
}

#[cfg(all(unix, not(target_os = "linux")))]
fn is_paused(pid: &str) -> bool {
    Command::new("ps").args(["-o", "state=", "-p", pid]).output().unwrap().stdout.starts_with(b"T")
}

/// To the `supervisor`, or to the `referee` whose number is in the file of that name.
#[cfg(unix)]
pub fn signal(name: &str, receiver: &str) {
    use rustix::process::{Pid, Signal, getppid, kill_process};

    let signal = match name {
        "CONT" => Signal::CONT,
        "INT" | "INTS" => Signal::INT,
        "KILL" => Signal::KILL,
        "STOP" => Signal::STOP,
        "TERM" => Signal::TERM,
        _ => panic!("a puppet cannot send {name}"),
    };
    let pid = match receiver {
        "supervisor" => getppid(),
        _ => Pid::from_raw(fs::read_to_string(receiver).unwrap().trim().parse().unwrap()),
    };
    // Two in quick succession may arrive as one, so `INTS` goes on until they have worked.
    while kill_process(pid.unwrap(), signal).is_ok() && name == "INTS" {}
}

#[cfg(windows)]
use windows::is_paused;

#[cfg(windows)]
#[allow(unsafe_code, reason = "the standard library has neither consoles nor priorities")]
mod windows {
    use std::os::windows::io::AsRawHandle;

    use windows_sys::Win32::System::Console::*;
    use windows_sys::Win32::System::Threading::*;

    use crate::support::{RAILROAD, wait_until};

    pub fn is_paused(pid: &str) -> bool {
        // SAFETY: a bad handle only makes the call fail.
        unsafe {
            let process = OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, 0, pid.parse().unwrap());
            GetPriorityClass(process) == IDLE_PRIORITY_CLASS
        }
    }

    /// Runs the engine on this process's console, which does not know colour codes yet. Ends with
    /// the status 0 if it knows them afterwards.
    pub fn run_on_plain_console() -> ! {
        let screen = std::fs::File::options().read(true).write(true).open("CONOUT$").unwrap();
        let (handle, mut mode) = (screen.as_raw_handle(), ENABLE_PROCESSED_OUTPUT);
        // SAFETY: the handle is open.
        assert_ne!(unsafe { SetConsoleMode(handle, mode) }, 0);
        let mut engine = std::process::Command::new(RAILROAD);
        engine.stdin(std::process::Stdio::null()).stdout(screen.try_clone().unwrap());
        assert!(engine.env_remove("NO_COLOR").status().unwrap().success());
        // SAFETY: the handle is open, and the pointer is to a local.
        assert_ne!(unsafe { GetConsoleMode(handle, &mut mode) }, 0);
        std::process::exit(i32::from(mode & ENABLE_VIRTUAL_TERMINAL_PROCESSING == 0))
    }

    /// Runs the program on this process's console, and presses Ctrl-C once the file `asked` is
    /// there. Ends with its status.
    pub fn run_and_interrupt(arguments: &[String]) -> ! {
        // SAFETY: it takes no pointer. A new group ignores Ctrl-C unless it is told not to.
        unsafe { SetConsoleCtrlHandler(None, 0) };
        let mut referee = std::process::Command::new(RAILROAD).args(arguments).spawn().unwrap();
        ctrlc::set_handler(|| std::fs::write("pressed", "").unwrap()).unwrap();
        wait_until("an engine is thinking", || std::path::Path::new("asked").exists());
        let mut on_console = [0; 16];
        // SAFETY: the list has that length.
        unsafe {
            // Ctrl-Break, which Wine cannot send, would reach all of these.
            assert_eq!(GetConsoleProcessList(on_console.as_mut_ptr(), 16), 2);
            assert_ne!(GenerateConsoleCtrlEvent(CTRL_C_EVENT, 0), 0);
        }
        std::process::exit(referee.wait().unwrap().code().unwrap())
    }
}
