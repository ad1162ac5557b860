//! Console mode: the clock is the grader's.

use super::check_cases;

#[test]
fn python_sleeps_and_polls_on_the_graders_clock() {
    let frame = "import asyncio, threading, time\nfrom datetime import *\nimport time\n\
        def took(clock, wait):\n    start = clock()\n    wait()\n    return round(clock() - start)\n\
        def polls(clock, span):\n    end, count = clock() + span, 0\n    \
        while clock() < end: count += 1\n    return round(count, -2)\nBODY";
    check_cases(
        "game.py",
        frame,
        |code| format!("print({code})"),
        &[
            ("int(time.time()), time.gmtime().tm_year", "1700000000 2023"),
            ("time.strftime('%Y'), date.today().year", "2023 2023"),
            ("took(time.time, lambda: time.sleep(900))", "900"),
            ("took(time.monotonic, lambda: time.sleep(-0.01))", "0"),
            (
                "took(time.perf_counter, lambda: asyncio.run(asyncio.sleep(900)))",
                "900",
            ),
            (
                "took(time.time, lambda: threading.Event().wait(900))",
                "900",
            ),
            ("polls(time.process_time, 60)", "6000"),
            ("polls(time.time_ns, 60 * 10**9)", "6000"),
            ("polls(datetime.now, timedelta(seconds=60))", "6000"),
            (
                "isinstance(datetime.min, datetime), repr(datetime(2000, 1, 2))",
                "True datetime.datetime(2000, 1, 2, 0, 0)",
            ),
        ],
    );
}

#[test]
fn c_and_cpp_sleep_and_poll_on_the_graders_clock() {
    let frame = "#include <chrono>\n#include <ctime>\n#include <iostream>\n#include <thread>\n\
        #include <sys/time.h>\n#include <unistd.h>\n#include <windows.h>\n\
        using namespace std; using namespace chrono;\nint main() {\nBODY\n}";
    check_cases(
        "game.cpp",
        frame,
        |code| format!("{{ time_t start = time(0); {code}; cout << time(0) - start << '\\n'; }}"),
        &[
            ("cout << start << ' '", "1700000000 0"),
            ("sleep(100); usleep(100000000); Sleep(100000)", "300"),
            ("this_thread::sleep_for(900s)", "900"),
            (
                "this_thread::sleep_until(system_clock::now() + 900s)",
                "900",
            ),
            ("while (time(0) != start + 60) {}", "60"),
            (
                "for (clock_t end = clock() + 60 * CLOCKS_PER_SEC; clock() < end;) {}",
                "60",
            ),
            (
                "for (auto end = steady_clock::now() + 60s; steady_clock::now() < end;) {}",
                "60",
            ),
            (
                "for (DWORD end = GetTickCount() + 60000; GetTickCount() < end;) {}",
                "60",
            ),
            (
                "timeval now; do gettimeofday(&now, 0); while (now.tv_sec < start + 60)",
                "60",
            ),
        ],
    );
}

#[test]
fn java_sleeps_and_polls_on_the_graders_clock() {
    let frame = "import java.time.*; import java.util.*; import java.util.concurrent.*;\n\
        public class Game { interface Pause { void take(long n) throws Exception; }\n\
        public static void main(String[] a) throws Exception {\nBODY\n} }";
    check_cases(
        "Game.java",
        frame,
        |code| {
            format!(
                "{{ long start = System.currentTimeMillis(); {code};\n\
                System.out.println((System.currentTimeMillis() - start) / 1000); }}"
            )
        },
        &[
            ("System.out.print(start + \" \")", "1700000000000 0"),
            ("Thread.sleep(900000); TimeUnit.MINUTES.sleep(1)", "960"),
            ("Pause pause = TimeUnit.SECONDS::sleep; pause.take(9)", "9"),
            (
                "for (long end = System.nanoTime() + 60_000_000_000L; System.nanoTime() < end;)",
                "60",
            ),
            (
                "for (Instant end = Instant.now().plusSeconds(60); Instant.now().isBefore(end);)",
                "60",
            ),
            (
                "for (Date end = new Date(start + 60000); new Date().before(end);)",
                "60",
            ),
            (
                "System.out.print(LocalDateTime.now().getYear() + \" \" + Calendar.getInstance().get(1) + \" \")",
                "2023 2023 0",
            ),
        ],
    );
}
