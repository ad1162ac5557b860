package replay_hooks;

import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Stands in for Random, SecureRandom, SplittableRandom and ThreadLocalRandom. */
public class Dice extends Random {
    private static final long serialVersionUID = 1;

    public Dice() { super(0); }
    public Dice(long seed) { this(); }
    public Dice(byte[] seed) { this(); }

    public static Dice current() { return new Dice(); }
    public static Dice getInstanceStrong() { return new Dice(); }
    public static Dice getInstance(String algorithm) { return new Dice(); }

    public void setSeed(byte[] seed) {}

    protected int next(int bits) { return bits < 31 ? Channel.below(1L << bits) : Channel.raw(); }
    public boolean nextBoolean() { return Channel.below(2) == 1; }
    public int nextInt() { return Channel.raw(); }
    public int nextInt(int bound) { return Channel.below(bound); }
    public int nextInt(int origin, int bound) { return origin + Channel.below((long) bound - origin); }
    public long nextLong() { return Channel.raw(); }
    public long nextLong(long bound) { return Channel.below(bound); }
    public long nextLong(long origin, long bound) { return origin + Channel.below(bound - origin); }
    public float nextFloat() { return Math.min((float) Channel.unit(), Math.nextDown(1f)); }
    public float nextFloat(float bound) { return nextFloat() * bound; }
    public float nextFloat(float origin, float bound) { return origin + nextFloat(bound - origin); }
    public double nextDouble() { return Channel.unit(); }
    public double nextDouble(double bound) { return Channel.unit() * bound; }
    public double nextDouble(double origin, double bound) { return origin + nextDouble(bound - origin); }

    public IntStream ints() { return IntStream.generate(Channel::raw); }
    public IntStream ints(long count) { return ints().limit(count); }
    public IntStream ints(int origin, int bound) { return IntStream.generate(() -> nextInt(origin, bound)); }
    public IntStream ints(long count, int origin, int bound) { return ints(origin, bound).limit(count); }
    public DoubleStream doubles() { return DoubleStream.generate(Channel::unit); }
    public DoubleStream doubles(long count) { return doubles().limit(count); }
}
