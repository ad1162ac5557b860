package replay_hooks;

import java.security.Provider;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.LongSupplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * This is made wherever the program makes a Random, and stands in for the JDK's other generators. Each method is one
 * draw, and passes a function that takes the number from `real` if the run has the program's own dice.
 */
public class Dice extends Random {
    private static final long serialVersionUID = 1;

    /** The generator that the program would have had without the hooks. */
    Random real;

    public Dice() { real = new Random(); }
    public Dice(long seed) { real = new Random(seed); }

    public synchronized void setSeed(long seed) { real = new Random(seed); }

    private double unit() { return Channel.unit(real::nextDouble); }

    protected int next(int bits) {
        return (int) Channel.below(1L << bits, () -> Integer.toUnsignedLong(real.nextInt()) >>> (Integer.SIZE - bits));
    }

    public boolean nextBoolean() { return Channel.below(2, () -> real.nextBoolean() ? 1 : 0) == 1; }
    public int nextInt() { return next(Integer.SIZE); }
    public int nextInt(int bound) { return (int) Channel.below(bound, () -> real.nextInt(bound)); }
    // Java 11 has no other way to ask a Random for a number between two.
    public int nextInt(int origin, int bound) { return (int) between(origin, bound, () -> real.ints(1, origin, bound).sum()); }
    public long nextLong(long origin, long bound) { return between(origin, bound, () -> real.longs(1, origin, bound).sum()); }
    public long nextLong() { return Channel.draw(-1, real::nextLong); }
    public long nextLong(long bound) { return nextLong(0, bound); }
    public float nextFloat() { return Math.min((float) Channel.unit(real::nextFloat), Math.nextDown(1f)); }
    public float nextFloat(float bound) { return nextFloat() * bound; }
    public float nextFloat(float origin, float bound) { return origin + nextFloat(bound - origin); }
    public double nextDouble() { return unit(); }
    public double nextDouble(double bound) { return unit() * bound; }
    public double nextDouble(double origin, double bound) { return origin + nextDouble(bound - origin); }

    private static long between(long origin, long bound, LongSupplier own) {
        if (bound <= origin) throw new IllegalArgumentException("bound must be greater than origin");
        return origin + Channel.draw(bound - origin - 1, () -> own.getAsLong() - origin);
    }

    // The JDK's versions draw until they like the number, which would never end if the grader kept giving one number.
    public double nextExponential() { return -Math.log(1 - unit()); }
    public double nextGaussian() { return Math.sqrt(2 * nextExponential()) * Math.cos(2 * Math.PI * unit()); }
    public double nextGaussian(double mean, double deviation) { return mean + deviation * nextGaussian(); }

    /** The highest byte comes first, so that a BigInteger or a ByteBuffer reads the number drawn. */
    public void nextBytes(byte[] bytes) {
        int end = bytes.length;
        while (end > 0) {
            int count = Math.min(end, Long.BYTES);
            int unusedBits = Long.SIZE - Byte.SIZE * count;
            long number = Channel.draw(-1L >>> unusedBits, () -> real.nextLong() >>> unusedBits);
            for (int filled = 0; filled < count; filled++) {
                bytes[--end] = (byte) number;
                number >>>= Byte.SIZE;
            }
        }
    }

    public IntStream ints() { return IntStream.generate(this::nextInt); }
    public IntStream ints(long count) { return ints().limit(count); }
    public IntStream ints(int origin, int bound) { return IntStream.generate(() -> nextInt(origin, bound)); }
    public IntStream ints(long count, int origin, int bound) { return ints(origin, bound).limit(count); }
    public LongStream longs() { return LongStream.generate(this::nextLong); }
    public LongStream longs(long count) { return longs().limit(count); }
    public LongStream longs(long origin, long bound) { return LongStream.generate(() -> nextLong(origin, bound)); }
    public LongStream longs(long count, long origin, long bound) { return longs(origin, bound).limit(count); }
    public DoubleStream doubles() { return DoubleStream.generate(this::unit); }
    public DoubleStream doubles(long count) { return doubles().limit(count); }
    public DoubleStream doubles(double origin, double bound) { return DoubleStream.generate(() -> nextDouble(origin, bound)); }
    public DoubleStream doubles(long count, double origin, double bound) { return doubles(origin, bound).limit(count); }

    // The rest have classes of their own, so that a student's subclass of Random inherits none of their names.

    /** Stands in for ThreadLocalRandom. */
    public static final class Local extends Dice {
        private static final long serialVersionUID = 1;

        public static Local current() { return new Local(); }
    }

    /** Stands in for SplittableRandom. */
    public static final class Splittable extends Dice {
        private static final long serialVersionUID = 1;

        public Splittable() {}

        public Splittable(long seed) {
            SplittableRandom source = new SplittableRandom(seed);
            real = new Random() {
                private static final long serialVersionUID = 1;

                public boolean nextBoolean() { return source.nextBoolean(); }
                public int nextInt() { return source.nextInt(); }
                public int nextInt(int bound) { return source.nextInt(bound); }
                public long nextLong() { return source.nextLong(); }
                public double nextDouble() { return source.nextDouble(); }
                public IntStream ints(long count, int origin, int bound) { return source.ints(count, origin, bound); }
                public LongStream longs(long count, long origin, long bound) { return source.longs(count, origin, bound); }
            };
        }

        public Splittable split() { return new Splittable(); }
        public Stream<Splittable> splits() { return Stream.generate(Splittable::new); }
        public Stream<Splittable> splits(long count) { return splits().limit(count); }
    }

    /** Stands in for SecureRandom. */
    public static class Secure extends Dice {
        private static final long serialVersionUID = 1;

        public Secure() {}
        public Secure(byte[] seed) {}

        public static Secure getInstanceStrong() { return new Secure(); }
        public static Secure getInstance(String algorithm) { return new Secure(); }
        public static Secure getInstance(String algorithm, String provider) { return new Secure(); }
        public static Secure getInstance(String algorithm, Provider provider) { return new Secure(); }
        public static byte[] getSeed(int count) { return new byte[count]; }

        public byte[] generateSeed(int count) { return getSeed(count); }
        public void setSeed(byte[] seed) {}
        public synchronized void setSeed(long seed) {}
        public void reseed() {}
        public String getAlgorithm() { return "NativePRNG"; }
        public Provider getProvider() { return new java.security.SecureRandom().getProvider(); }
    }
}
