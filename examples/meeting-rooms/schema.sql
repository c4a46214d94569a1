-- The ontology of the meeting-room example. Running it again changes nothing.
DO $$
BEGIN
    PERFORM og_create_graph('meeting');
    IF og_schema('meeting') -> 'relation_types' @> '[{"name": "RESERVED_BY"}]' THEN
        RETURN;
    END IF;

    PERFORM og_create_type('meeting', 'MeetingRoom', 'entity');
    PERFORM og_add_property('meeting', 'MeetingRoom', 'name', 'string', required => true, is_key => true);
    PERFORM og_add_property('meeting', 'MeetingRoom', 'floor', 'int');
    PERFORM og_add_property('meeting', 'MeetingRoom', 'seats', 'int');
    PERFORM og_add_property('meeting', 'MeetingRoom', 'description', 'string');

    PERFORM og_create_type('meeting', 'Employee', 'entity');
    PERFORM og_add_property('meeting', 'Employee', 'name', 'string', required => true, is_key => true);
    PERFORM og_add_property('meeting', 'Employee', 'team', 'string');

    PERFORM og_create_type('meeting', 'Reservation', 'entity');
    PERFORM og_add_property('meeting', 'Reservation', 'code', 'string', required => true, is_key => true);
    PERFORM og_add_property('meeting', 'Reservation', 'purpose', 'string');
    PERFORM og_add_property('meeting', 'Reservation', 'starts', 'datetime', required => true);
    PERFORM og_add_property('meeting', 'Reservation', 'ends', 'datetime', required => true);

    -- Ordinal 0 is where the arrow starts and 1 where it ends, so an agent learns the direction from the schema.
    PERFORM og_create_type('meeting', 'FOR_ROOM', 'relation');
    PERFORM og_add_role('meeting', 'FOR_ROOM', 'reservation', 'Reservation', 0);
    PERFORM og_add_role('meeting', 'FOR_ROOM', 'room', 'MeetingRoom', 1);

    PERFORM og_create_type('meeting', 'RESERVED_BY', 'relation');
    PERFORM og_add_role('meeting', 'RESERVED_BY', 'reservation', 'Reservation', 0);
    PERFORM og_add_role('meeting', 'RESERVED_BY', 'booker', 'Employee', 1);
END
$$;
