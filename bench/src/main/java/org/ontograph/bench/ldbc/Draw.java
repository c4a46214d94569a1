package org.ontograph.bench.ldbc;

import java.time.Duration;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.SplittableRandom;

/** The seeded choices from which one execution's parameters are made. Names are drawn from those in common use. */
final class Draw {
    private final Network network;
    private final SplittableRandom random;
    private final int person;
    private final int day;

    Draw(Network network, long seed) {
        this.network = network;
        random = new SplittableRandom(seed);
        person = random.nextInt(network.persons());
        day = between(500, 850);
    }

    int between(int least, int bound) {
        return random.nextInt(least, bound);
    }

    /** The same at each call. */
    int person() {
        return person;
    }

    int otherPerson() {
        return (person + between(1, network.persons())) % network.persons();
    }

    int forum() {
        return between(0, network.forums());
    }

    int post() {
        return between(0, network.posts());
    }

    int comment() {
        return between(network.posts(), network.messages());
    }

    int message() {
        return between(0, network.messages());
    }

    int countryId() {
        return between(Network.FIRST_COUNTRY, Network.FIRST_CITY);
    }

    int cityId() {
        return between(Network.FIRST_CITY, 1460);
    }

    List<Integer> tagIds() {
        return List.of(between(0, 100), between(100, 16_000));
    }

    String firstName() {
        return "First" + between(0, 50);
    }

    String country() {
        return "Country_" + between(0, 4);
    }

    String otherCountry() {
        return "Country_" + between(4, 8);
    }

    String tag() {
        return "Tag_" + between(10, 60);
    }

    String tagClass() {
        return "TagClass_" + between(62, 70);
    }

    /** Midnight, some days after a day that is the same at each call. */
    ZonedDateTime date(int daysLater) {
        return Network.START.plus(Duration.ofDays(day + daysLater)).atZone(ZoneOffset.UTC);
    }

    long millis(int daysLater) {
        return date(daysLater).toInstant().toEpochMilli();
    }
}
