package replay_hooks;

import java.security.Provider;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Is made wherever the program makes a Random, and stands in for the JDK's other generators. */
public class Dice extends Random {
    private static final long serialVersionUID = 1;

    public Dice() {}
    public Dice(long seed) { super(seed); }

    private long own() { return Integer.toUnsignedLong(super.next(Integer.SIZE)); }
    private long draw(long most) { return Channel.draw(most, own()); }
    private long below(long count) { return Channel.below(count, own()); }
    private double unit() { return Channel.unit(own()); }

    protected int next(int bits) { return (int) draw((1L << bits) - 1); }
    public boolean nextBoolean() { return below(2) == 1; }
    public int nextInt() { return (int) below(1L << 32); }
    public int nextInt(int bound) { return (int) below(bound); }
    public int nextInt(int origin, int bound) { return (int) nextLong(origin, bound); }
    public long nextLong() { return draw(-1); }
    public long nextLong(long bound) { return below(bound); }
    public float nextFloat() { return Math.min((float) unit(), Math.nextDown(1f)); }
    public float nextFloat(float bound) { return nextFloat() * bound; }
    public float nextFloat(float origin, float bound) { return origin + nextFloat(bound - origin); }
    public double nextDouble() { return unit(); }
    public double nextDouble(double bound) { return unit() * bound; }
    public double nextDouble(double origin, double bound) { return origin + nextDouble(bound - origin); }

    public long nextLong(long origin, long bound) {
        if (bound <= origin) throw new IllegalArgumentException("bound must be greater than origin");
        return origin + draw(bound - origin - 1);
    }

    // The JDK's own draw again until they like the number, which a constant answer would never end.
    public double nextExponential() { return -Math.log(1 - unit()); }
    public double nextGaussian() { return Math.sqrt(2 * nextExponential()) * Math.cos(2 * Math.PI * unit()); }
    public double nextGaussian(double mean, double deviation) { return mean + deviation * nextGaussian(); }

    /** The highest byte comes first, so that a BigInteger or a ByteBuffer reads the number drawn. */
    public void nextBytes(byte[] bytes) {
        for (int end = bytes.length; end > 0;) {
            int count = Math.min(end, Long.BYTES);
            for (long number = draw(-1L >>> Long.SIZE - Byte.SIZE * count); count-- > 0; number >>>= Byte.SIZE) {
                bytes[--end] = (byte) number;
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
        public Splittable(long seed) { super(seed); }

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
        public void reseed() {}
        public String getAlgorithm() { return "NativePRNG"; }
        public Provider getProvider() { return new java.security.SecureRandom().getProvider(); }
    }
}
