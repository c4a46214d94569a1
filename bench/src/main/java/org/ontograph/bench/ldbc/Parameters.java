package org.ontograph.bench.ldbc;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The parameters that each of LDBC's queries takes. */
final class Parameters {
    /** What an update creates has an id from here on, or a date from {@link #FIRST_NEW_DATE} on. */
    static final long FIRST_NEW_ID = 1_000_000_000L;

    static final long FIRST_NEW_DATE = Network.END.toEpochMilli() + 1;

    private Parameters() {}

    static Map<String, Object> ofComplexRead(int number, Draw draw) {
        int person = draw.person();
        return switch (number) {
            case 1 -> Map.of("personId", person, "firstName", draw.firstName());
            case 2, 9 -> Map.of("personId", person, "maxDate", draw.millis(0));
            case 3 ->
                Map.of(
                        "personId",
                        person,
                        "countryXName",
                        draw.country(),
                        "countryYName",
                        draw.otherCountry(),
                        "startDate",
                        draw.millis(0),
                        "endDate",
                        draw.millis(200));
            case 4 -> Map.of("personId", person, "startDate", draw.millis(0), "endDate", draw.millis(30));
            case 5 -> Map.of("personId", person, "minDate", draw.millis(200));
            case 6 -> Map.of("personId", person, "tagName", draw.tag());
            case 7, 8 -> Map.of("personId", person);
            case 10 -> Map.of("personId", person, "month", draw.between(1, 13));
            case 11 ->
                Map.of("personId", person, "countryName", draw.country(), "workFromYear", draw.between(2005, 2013));
            case 12 -> Map.of("personId", person, "tagClassName", draw.tagClass());
            case 13, 14 -> Map.of("person1Id", person, "person2Id", draw.otherPerson());
            default -> throw new IllegalArgumentException("No complex read " + number);
        };
    }

    static Map<String, Object> ofBi(int number, Draw draw) {
        return switch (number) {
            case 1 -> Map.of("datetime", draw.date(0));
            case 2 -> Map.of("date", draw.date(0), "tagClass", draw.tagClass());
            case 3 -> Map.of("tagClass", draw.tagClass(), "country", draw.country());
            case 4 -> Map.of("date", draw.date(0));
            case 5, 6, 7, 18 -> Map.of("tag", draw.tag());
            case 8 -> Map.of("tag", draw.tag(), "startDate", draw.date(0), "endDate", draw.date(10));
            case 9 -> Map.of("startDate", draw.date(0), "endDate", draw.date(90));
            case 10 ->
                Map.of(
                        "personId",
                        draw.person(),
                        "country",
                        draw.country(),
                        "tagClass",
                        draw.tagClass(),
                        "minPathDistance",
                        3,
                        "maxPathDistance",
                        4);
            case 11 -> Map.of("country", draw.country(), "startDate", draw.date(-200), "endDate", draw.date(250));
            case 12 -> Map.of("startDate", draw.date(0), "lengthThreshold", 20, "languages", List.of("ar", "hu"));
            case 13 -> Map.of("country", draw.country(), "endDate", draw.date(0));
            case 14 -> Map.of("country1", draw.country(), "country2", draw.otherCountry());
            case 16 ->
                Map.of(
                        "tagA",
                        "Tag_0",
                        "dateA",
                        draw.date(200),
                        "tagB",
                        "Tag_1",
                        "dateB",
                        draw.date(210),
                        "maxKnowsLimit",
                        4);
            case 17 -> Map.of("tag", draw.tag(), "delta", 4);
            default -> throw new IllegalArgumentException("No BI query " + number);
        };
    }

    /** An update refers only to what was generated, so that any order of updates ends in the same graph. */
    static Map<String, Object> ofUpdate(int number, Draw draw, int execution) {
        long id = FIRST_NEW_ID + 10L * execution + number;
        long date = FIRST_NEW_DATE + execution;
        int person = draw.person();
        return switch (number) {
            case 1 ->
                union(
                        origin(date),
                        Map.of(
                                "personId",
                                id,
                                "personFirstName",
                                draw.firstName(),
                                "personLastName",
                                "Last0",
                                "gender",
                                "female",
                                "birthday",
                                0,
                                "cityId",
                                draw.cityId()),
                        Map.of(
                                "languages",
                                List.of("en"),
                                "emails",
                                List.of("p" + id + "@example.org"),
                                "tagIds",
                                draw.tagIds(),
                                "studyAt",
                                List.of(List.of(draw.between(0, 6000), 2010)),
                                "workAt",
                                List.of(List.of(draw.between(6400, 7900), 2012))));
            case 2 -> Map.of("personId", person, "postId", draw.post(), "creationDate", date);
            case 3 -> Map.of("personId", person, "commentId", draw.comment(), "creationDate", date);
            case 4 ->
                Map.of(
                        "moderatorPersonId",
                        person,
                        "forumId",
                        id,
                        "forumTitle",
                        "Forum " + id,
                        "creationDate",
                        date,
                        "tagIds",
                        draw.tagIds());
            case 5 -> Map.of("forumId", draw.forum(), "personId", person, "joinDate", date);
            case 6 ->
                union(
                        origin(date),
                        message(draw),
                        Map.of("postId", id, "forumId", draw.forum(), "language", "en", "imageFile", ""));
            case 7 ->
                union(
                        origin(date),
                        message(draw),
                        Map.of("commentId", id, "replyToPostId", draw.post(), "replyToCommentId", -1));
            case 8 -> Map.of("person1Id", person, "person2Id", draw.otherPerson(), "creationDate", date);
            default -> throw new IllegalArgumentException("No update " + number);
        };
    }

    private static Map<String, Object> origin(long date) {
        return Map.of("creationDate", date, "locationIP", "192.0.2.1", "browserUsed", "Firefox");
    }

    private static Map<String, Object> message(Draw draw) {
        String content = "word ".repeat(draw.between(1, 40));
        return Map.of(
                "authorPersonId",
                draw.person(),
                "countryId",
                draw.countryId(),
                "content",
                content,
                "length",
                content.length(),
                "tagIds",
                draw.tagIds());
    }

    private static Map<String, Object> union(
            Map<String, Object> first, Map<String, Object> second, Map<String, Object> third) {
        Map<String, Object> all = new HashMap<>(first);
        all.putAll(second);
        all.putAll(third);
        return all;
    }
}
