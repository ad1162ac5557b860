package replay_hooks;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.Calendar;
import java.util.Date;
import java.util.concurrent.TimeUnit;

/** The grader's clock, as README.md describes it, for the calls that redirects.rs points here. */
public final class Time {
    // Times are in nanoseconds, and README.md gives the reasons for these.
    private static final long MILLISECOND = 1_000_000;
    private static final long QUICK_READINGS = 50;
    private static final long QUICK_READING_TAKES = MILLISECOND / 1000;
    private static final long READING_TAKES = 10 * MILLISECOND;

    static void pass(long nanoseconds) {
        if (nanoseconds <= 0) return;
        Channel.current.elapsed.addAndGet(nanoseconds);
        Channel.current.readings.set(0);
    }

    private static void pause(long nanoseconds) {
        pass(nanoseconds);
        if (nanoseconds > 0 && Channel.current.hasOwnDice) Channel.ofThisThread().tell("pause " + nanoseconds);
    }

    public static long nanoTime() {
        boolean isQuick = Channel.current.readings.incrementAndGet() <= QUICK_READINGS;
        return Channel.current.elapsed.addAndGet(isQuick ? QUICK_READING_TAKES : READING_TAKES);
    }

    public static long currentTimeMillis() { return (Channel.current.start + nanoTime()) / MILLISECOND; }

    public static void sleep(long milliseconds) { sleep(milliseconds, 0); }
    public static void sleep(long milliseconds, int nanoseconds) { pause(milliseconds * MILLISECOND + nanoseconds); }
    public static void sleep(Duration time) { pause(time.toNanos()); }
    public static void sleep(TimeUnit unit, long count) { pause(unit.toNanos(count)); }
    public static void parkNanos(long nanoseconds) { pause(nanoseconds); }

    public static Clock systemUTC() { return new GraderClock(ZoneOffset.UTC); }
    public static Clock systemDefaultZone() { return systemUTC(); }
    public static Instant nowInstant() { return Instant.ofEpochMilli(currentTimeMillis()); }
    public static LocalDate nowLocalDate() { return LocalDate.now(systemUTC()); }
    public static LocalTime nowLocalTime() { return LocalTime.now(systemUTC()); }
    public static LocalDateTime nowLocalDateTime() { return LocalDateTime.now(systemUTC()); }
    public static OffsetDateTime nowOffsetDateTime() { return OffsetDateTime.now(systemUTC()); }
    public static ZonedDateTime nowZonedDateTime() { return ZonedDateTime.now(systemUTC()); }

    public static Calendar getInstance() {
        Calendar calendar = Calendar.getInstance();
        calendar.setTimeInMillis(currentTimeMillis());
        return calendar;
    }

    /** This is made wherever the program makes a Date. */
    @SuppressWarnings("deprecation")
    public static class Today extends Date {
        private static final long serialVersionUID = 1;

        public Today() { super(currentTimeMillis()); }
        public Today(long time) { super(time); }
        public Today(String text) { super(text); }
        public Today(int year, int month, int day) { super(year, month, day); }
        public Today(int year, int month, int day, int hour, int minute) { super(year, month, day, hour, minute); }
        public Today(int year, int month, int day, int hour, int minute, int second) { super(year, month, day, hour, minute, second); }
    }

    private static final class GraderClock extends Clock {
        private final ZoneId zone;

        GraderClock(ZoneId zone) { this.zone = zone; }

        public ZoneId getZone() { return zone; }
        public Clock withZone(ZoneId other) { return new GraderClock(other); }
        public Instant instant() { return nowInstant(); }
    }
}
