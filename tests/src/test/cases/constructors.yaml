# Model-written temporal and spatial constructors with odd components; the answers are recorded from Neo4j 5.26.
cases:
- name: an epoch that is null, or no integer
  steps:
  - run: 'WITH [null, 0] AS given RETURN toString(datetime({epochSeconds: given[0]})) AS made'
    error: Neo.ClientError.Statement.ArgumentError
  - run: 'WITH [1.5, 0] AS given RETURN toString(datetime({epochSeconds: given[0]})) AS made'
    error: Neo.ClientError.Statement.ArgumentError
  - run: 'WITH [''1'', 0] AS given RETURN toString(datetime({epochSeconds: given[0]})) AS made'
    error: Neo.ClientError.Statement.ArgumentError
  - run: 'WITH [2.0, 0] AS given RETURN toString(datetime({epochSeconds: given[0]})) AS made'
    error: Neo.ClientError.Statement.ArgumentError
  - run: 'WITH [true, 0] AS given RETURN toString(datetime({epochSeconds: given[0]})) AS made'
    error: Neo.ClientError.Statement.ArgumentError
  - run: 'WITH [-1, 0] AS given RETURN toString(datetime({epochSeconds: given[0]})) AS made'
    columns:
    - made
    rows:
    - "'1969-12-31T23:59:59Z'"
  - run: 'WITH [null, 0] AS given RETURN toString(datetime({epochMillis: given[0]})) AS made'
    error: Neo.ClientError.Statement.ArgumentError
  - run: 'WITH [1.5, 0] AS given RETURN toString(datetime({epochMillis: given[0]})) AS made'
    error: Neo.ClientError.Statement.ArgumentError
  - run: 'WITH [''1'', 0] AS given RETURN toString(datetime({epochMillis: given[0]})) AS made'
    error: Neo.ClientError.Statement.ArgumentError
  - run: 'WITH [2.0, 0] AS given RETURN toString(datetime({epochMillis: given[0]})) AS made'
    error: Neo.ClientError.Statement.ArgumentError
  - run: 'WITH [true, 0] AS given RETURN toString(datetime({epochMillis: given[0]})) AS made'
    error: Neo.ClientError.Statement.ArgumentError
  - run: 'WITH [9223372036854775807, 0] AS given RETURN toString(datetime({epochMillis: given[0]})) AS made'
    columns:
    - made
    rows:
    - "'+292278994-08-17T07:12:55.807Z'"
  - run: 'WITH [-1, 0] AS given RETURN toString(datetime({epochMillis: given[0]})) AS made'
    columns:
    - made
    rows:
    - "'1969-12-31T23:59:59.999Z'"
  - run: 'WITH [null, 0] AS given RETURN toString(datetime({epochSeconds: given[0], timezone: ''Asia/Seoul''})) AS made'
    error: Neo.ClientError.Statement.ArgumentError
  - run: 'WITH [1.5, 0] AS given RETURN toString(datetime({epochSeconds: given[0], timezone: ''Asia/Seoul''})) AS made'
    error: Neo.ClientError.Statement.ArgumentError
  - run: 'WITH [null, 0] AS given RETURN toString(datetime({epochSeconds: 5, nanosecond: given[0]})) AS made'
    columns:
    - made
    rows:
    - "'1970-01-01T00:00:05Z'"
  - run: 'WITH [1.5, 0] AS given RETURN toString(datetime({epochSeconds: 5, nanosecond: given[0]})) AS made'
    error: Neo.DatabaseError.Statement.ExecutionFailed
  - run: 'WITH [null, 0] AS given RETURN toString(datetime({epochSeconds: 5, epochMillis: given[0]})) AS made'
    error: Neo.ClientError.Statement.ArgumentError
  - run: 'WITH [1.5, 0] AS given RETURN toString(datetime({epochSeconds: 5, epochMillis: given[0]})) AS made'
    error: Neo.ClientError.Statement.ArgumentError
  - run: 'WITH [null, 0] AS given RETURN toString(datetime({epochMillis: 1234, millisecond: given[0]})) AS made'
    columns:
    - made
    rows:
    - "'1970-01-01T00:00:01Z'"
  - run: 'WITH [1.5, 0] AS given RETURN toString(datetime({epochMillis: 1234, millisecond: given[0]})) AS made'
    error: Neo.DatabaseError.Statement.ExecutionFailed
  - run: 'WITH [null, 0] AS given RETURN toString(datetime({epochSeconds: 5, year: given[0]})) AS made'
    columns:
    - made
    rows:
    - "'0000-01-01T00:00:05Z'"
  - run: 'WITH [1.5, 0] AS given RETURN toString(datetime({epochSeconds: 5, year: given[0]})) AS made'
    error: Neo.DatabaseError.Statement.ExecutionFailed
  - run: 'WITH [null, 0] AS given RETURN toString(datetime({epochSeconds: 5, timezone: given[0]})) AS made'
    error: Neo.DatabaseError.Statement.ExecutionFailed
  - run: 'WITH [1.5, 0] AS given RETURN toString(datetime({epochSeconds: 5, timezone: given[0]})) AS made'
    error: Neo.DatabaseError.Statement.ExecutionFailed
  - run: WITH [null, 0] AS given RETURN toString(datetime.fromepoch(given[0], 0)) AS made
    error: Neo.ClientError.Procedure.ProcedureCallFailed
  - run: WITH [1.5, 0] AS given RETURN toString(datetime.fromepoch(given[0], 0)) AS made
    error: Neo.ClientError.Procedure.ProcedureCallFailed
  - run: WITH [null, 0] AS given RETURN toString(datetime.fromepoch(1, given[0])) AS made
    error: Neo.ClientError.Procedure.ProcedureCallFailed
  - run: WITH [1.5, 0] AS given RETURN toString(datetime.fromepoch(1, given[0])) AS made
    error: Neo.ClientError.Procedure.ProcedureCallFailed
  - run: WITH [null, 0] AS given RETURN toString(datetime.fromepochmillis(given[0])) AS made
    error: Neo.ClientError.Procedure.ProcedureCallFailed
  - run: WITH [1.5, 0] AS given RETURN toString(datetime.fromepochmillis(given[0])) AS made
    error: Neo.ClientError.Procedure.ProcedureCallFailed
  - run: 'WITH [null, 0] AS given RETURN toString(localdatetime({epochSeconds: given[0]})) AS made'
    error: Neo.ClientError.Statement.TypeError
  - run: 'WITH [1.5, 0] AS given RETURN toString(localdatetime({epochSeconds: given[0]})) AS made'
    error: Neo.ClientError.Statement.TypeError
  - run: 'WITH [null, 0] AS given RETURN toString(date({epochMillis: given[0]})) AS made'
    error: Neo.ClientError.Statement.TypeError
  - run: 'WITH [1.5, 0] AS given RETURN toString(date({epochMillis: given[0]})) AS made'
    error: Neo.ClientError.Statement.TypeError
  - run: 'RETURN toString(datetime({epochMillis: 1234, nanosecond: 5})) AS made'
    columns:
    - made
    rows:
    - "'1970-01-01T00:00:01.000000005Z'"
  - run: 'RETURN toString(datetime({epochMillis: 1234, microsecond: 5})) AS made'
    columns:
    - made
    rows:
    - "'1970-01-01T00:00:01.000005Z'"
  - run: 'RETURN toString(datetime({epochSeconds: 5, hour: 3, timezone: ''+02:00''})) AS made'
    columns:
    - made
    rows:
    - "'1970-01-01T03:00:05+02:00'"
- name: a field of a date or a time that is null, or no integer
  steps:
  - run: 'WITH [null, 0] AS given RETURN toString(date({year: given[0]})) AS made'
    columns:
    - made
    rows:
    - "'0000-01-01'"
  - run: 'WITH [1.5, 0] AS given RETURN toString(date({year: given[0]})) AS made'
    error: Neo.DatabaseError.Statement.ExecutionFailed
  - run: 'WITH [null, 0] AS given RETURN toString(date({year: given[0], month: 2, day: 3})) AS made'
    columns:
    - made
    rows:
    - "'0000-02-03'"
  - run: 'WITH [1.5, 0] AS given RETURN toString(date({year: given[0], month: 2, day: 3})) AS made'
    error: Neo.DatabaseError.Statement.ExecutionFailed
  - run: 'WITH [null, 0] AS given RETURN toString(date({year: 2020, month: given[0]})) AS made'
    columns:
    - made
    rows:
    - "'2020-01-01'"
  - run: 'WITH [1.5, 0] AS given RETURN toString(date({year: 2020, month: given[0]})) AS made'
    error: Neo.DatabaseError.Statement.ExecutionFailed
  - run: 'WITH [null, 0] AS given RETURN toString(date({year: 2020, month: given[0], day: 3})) AS made'
    columns:
    - made
    rows:
    - "'2020-01-03'"
  - run: 'WITH [1.5, 0] AS given RETURN toString(date({year: 2020, month: given[0], day: 3})) AS made'
    error: Neo.DatabaseError.Statement.ExecutionFailed
  - run: 'WITH [null, 0] AS given RETURN toString(date({year: 2020, month: 2, day: given[0]})) AS made'
    columns:
    - made
    rows:
    - "'2020-02-01'"
  - run: 'WITH [1.5, 0] AS given RETURN toString(date({year: 2020, month: 2, day: given[0]})) AS made'
    error: Neo.DatabaseError.Statement.ExecutionFailed
  - run: 'WITH [null, 0] AS given RETURN toString(date({year: 2020, week: given[0]})) AS made'
    columns:
    - made
    rows:
    - "'2019-12-30'"
  - run: 'WITH [1.5, 0] AS given RETURN toString(date({year: 2020, week: given[0]})) AS made'
    error: Neo.DatabaseError.Statement.ExecutionFailed
  - run: 'WITH [null, 0] AS given RETURN toString(date({year: given[0], week: 2})) AS made'
    columns:
    - made
    rows:
    - "'0000-01-10'"
  - run: 'WITH [1.5, 0] AS given RETURN toString(date({year: given[0], week: 2})) AS made'
    error: Neo.DatabaseError.Statement.ExecutionFailed
  - run: 'WITH [null, 0] AS given RETURN toString(date({year: 2020, week: 3, dayOfWeek: given[0]})) AS made'
    columns:
    - made
    rows:
    - "'2020-01-13'"
  - run: 'WITH [1.5, 0] AS given RETURN toString(date({year: 2020, week: 3, dayOfWeek: given[0]})) AS made'
    error: Neo.DatabaseError.Statement.ExecutionFailed
  - run: 'WITH [null, 0] AS given RETURN toString(date({year: 2020, quarter: given[0]})) AS made'
    columns:
    - made
    rows:
    - "'2020-01-01'"
  - run: 'WITH [1.5, 0] AS given RETURN toString(date({year: 2020, quarter: given[0]})) AS made'
    error: Neo.DatabaseError.Statement.ExecutionFailed
  - run: 'WITH [null, 0] AS given RETURN toString(date({year: 2020, quarter: 2, dayOfQuarter: given[0]})) AS made'
    columns:
    - made
    rows:
    - "'2020-04-01'"
  - run: 'WITH [1.5, 0] AS given RETURN toString(date({year: 2020, quarter: 2, dayOfQuarter: given[0]})) AS made'
    error: Neo.DatabaseError.Statement.ExecutionFailed
  - run: 'WITH [null, 0] AS given RETURN toString(date({year: 2020, ordinalDay: given[0]})) AS made'
    columns:
    - made
    rows:
    - "'2020-01-01'"
  - run: 'WITH [1.5, 0] AS given RETURN toString(date({year: 2020, ordinalDay: given[0]})) AS made'
    error: Neo.DatabaseError.Statement.ExecutionFailed
  - run: 'WITH [null, 0] AS given RETURN toString(date({date: date(''2020-05-06''), day: given[0]})) AS made'
    columns:
    - made
    rows:
    - "'2020-05-01'"
  - run: 'WITH [1.5, 0] AS given RETURN toString(date({date: date(''2020-05-06''), day: given[0]})) AS made'
    error: Neo.DatabaseError.Statement.ExecutionFailed
  - run: 'WITH [null, 0] AS given RETURN toString(date({date: date(''2020-05-06''), year: given[0]})) AS made'
    columns:
    - made
    rows:
    - "'0000-05-06'"
  - run: 'WITH [1.5, 0] AS given RETURN toString(date({date: date(''2020-05-06''), year: given[0]})) AS made'
    error: Neo.DatabaseError.Statement.ExecutionFailed
  - run: 'WITH [null, 0] AS given RETURN toString(date({date: date(''2020-05-06''), month: given[0]})) AS made'
    columns:
    - made
    rows:
    - "'2020-01-06'"
  - run: 'WITH [1.5, 0] AS given RETURN toString(date({date: date(''2020-05-06''), month: given[0]})) AS made'
    error: Neo.DatabaseError.Statement.ExecutionFailed
  - run: 'WITH [null, 0] AS given RETURN toString(time({hour: given[0]})) AS made'
    columns:
    - made
    rows:
    - "'00:00:00Z'"
  - run: 'WITH [1.5, 0] AS given RETURN toString(time({hour: given[0]})) AS made'
    error: Neo.DatabaseError.Statement.ExecutionFailed
  - run: 'WITH [null, 0] AS given RETURN toString(time({hour: 1, minute: given[0], second: 2})) AS made'
    columns:
    - made
    rows:
    - "'01:00:02Z'"
  - run: 'WITH [1.5, 0] AS given RETURN toString(time({hour: 1, minute: given[0], second: 2})) AS made'
    error: Neo.DatabaseError.Statement.ExecutionFailed
  - run: 'WITH [null, 0] AS given RETURN toString(localtime({hour: 1, minute: 2, second: given[0]})) AS made'
    columns:
    - made
    rows:
    - "'01:02:00'"
  - run: 'WITH [1.5, 0] AS given RETURN toString(localtime({hour: 1, minute: 2, second: given[0]})) AS made'
    error: Neo.DatabaseError.Statement.ExecutionFailed
  - run: 'WITH [null, 0] AS given RETURN toString(localtime({hour: 1, minute: 2, second: 3, millisecond: given[0]})) AS made'
    columns:
    - made
    rows:
    - "'01:02:03'"
  - run: 'WITH [1.5, 0] AS given RETURN toString(localtime({hour: 1, minute: 2, second: 3, millisecond: given[0]})) AS made'
    error: Neo.DatabaseError.Statement.ExecutionFailed
  - run: 'WITH [null, 0] AS given RETURN toString(localtime({hour: 1, minute: 2, second: 3, millisecond: given[0], microsecond: 5000})) AS made'
    error: Neo.ClientError.Statement.ArgumentError
  - run: 'WITH [1.5, 0] AS given RETURN toString(localtime({hour: 1, minute: 2, second: 3, millisecond: given[0], microsecond: 5000})) AS made'
    error: Neo.DatabaseError.Statement.ExecutionFailed
  - run: 'WITH [null, 0] AS given RETURN toString(localtime({hour: 1, minute: 2, second: 3, microsecond: given[0], nanosecond: 5000})) AS made'
    error: Neo.ClientError.Statement.ArgumentError
  - run: 'WITH [1.5, 0] AS given RETURN toString(localtime({hour: 1, minute: 2, second: 3, microsecond: given[0], nanosecond: 5000})) AS made'
    error: Neo.DatabaseError.Statement.ExecutionFailed
  - run: 'WITH [null, 0] AS given RETURN toString(localtime({time: localtime(''10:11:12.345''), minute: given[0]})) AS made'
    columns:
    - made
    rows:
    - "'10:00:12.345'"
  - run: 'WITH [1.5, 0] AS given RETURN toString(localtime({time: localtime(''10:11:12.345''), minute: given[0]})) AS made'
    error: Neo.DatabaseError.Statement.ExecutionFailed
  - run: 'WITH [null, 0] AS given RETURN toString(localtime({time: localtime(''10:11:12.345''), millisecond: given[0]})) AS made'
    columns:
    - made
    rows:
    - "'10:11:12'"
  - run: 'WITH [1.5, 0] AS given RETURN toString(localtime({time: localtime(''10:11:12.345''), millisecond: given[0]})) AS made'
    error: Neo.DatabaseError.Statement.ExecutionFailed
  - run: 'WITH [null, 0] AS given RETURN toString(datetime({year: given[0]})) AS made'
    columns:
    - made
    rows:
    - "'0000-01-01T00:00:00Z'"
  - run: 'WITH [1.5, 0] AS given RETURN toString(datetime({year: given[0]})) AS made'
    error: Neo.DatabaseError.Statement.ExecutionFailed
  - run: 'WITH [null, 0] AS given RETURN toString(datetime({year: 2020, month: 1, day: 2, hour: given[0]})) AS made'
    columns:
    - made
    rows:
    - "'2020-01-02T00:00:00Z'"
  - run: 'WITH [1.5, 0] AS given RETURN toString(datetime({year: 2020, month: 1, day: 2, hour: given[0]})) AS made'
    error: Neo.DatabaseError.Statement.ExecutionFailed
  - run: 'WITH [null, 0] AS given RETURN toString(localdatetime({year: 2020, month: given[0], day: 2, hour: 1})) AS made'
    columns:
    - made
    rows:
    - "'2020-01-02T01:00:00'"
  - run: 'WITH [1.5, 0] AS given RETURN toString(localdatetime({year: 2020, month: given[0], day: 2, hour: 1})) AS made'
    error: Neo.DatabaseError.Statement.ExecutionFailed
  - run: 'WITH [null, 0] AS given RETURN toString(datetime({datetime: datetime(''2020-05-06T07:08Z''), hour: given[0]})) AS made'
    columns:
    - made
    rows:
    - "'2020-05-06T00:08:00Z'"
  - run: 'WITH [1.5, 0] AS given RETURN toString(datetime({datetime: datetime(''2020-05-06T07:08Z''), hour: given[0]})) AS made'
    error: Neo.DatabaseError.Statement.ExecutionFailed
- name: a zone or a selected value that is null, or of another type
  steps:
  - run: 'WITH [null, 0] AS given RETURN toString(datetime({year: 2020, timezone: given[0]})) AS made'
    error: Neo.DatabaseError.Statement.ExecutionFailed
  - run: 'WITH [1, 0] AS given RETURN toString(datetime({year: 2020, timezone: given[0]})) AS made'
    error: Neo.DatabaseError.Statement.ExecutionFailed
  - run: 'WITH [null, 0] AS given RETURN toString(time({hour: 1, timezone: given[0]})) AS made'
    error: Neo.DatabaseError.Statement.ExecutionFailed
  - run: 'WITH [1, 0] AS given RETURN toString(time({hour: 1, timezone: given[0]})) AS made'
    error: Neo.DatabaseError.Statement.ExecutionFailed
  - run: 'WITH [null, 0] AS given RETURN toString(date({year: 2020, timezone: given[0]})) AS made'
    error: Neo.ClientError.Statement.TypeError
  - run: 'WITH [1, 0] AS given RETURN toString(date({year: 2020, timezone: given[0]})) AS made'
    error: Neo.ClientError.Statement.TypeError
  - run: 'WITH [null, 0] AS given RETURN toString(datetime({timezone: given[0]}).year > 0) AS made'
    error: Neo.ClientError.Statement.ArgumentError
  - run: 'WITH [1, 0] AS given RETURN toString(datetime({timezone: given[0]}).year > 0) AS made'
    error: Neo.ClientError.Statement.ArgumentError
  - run: 'WITH [null, 0] AS given RETURN toString(date({timezone: given[0]}).year > 0) AS made'
    error: Neo.ClientError.Statement.TypeError
  - run: 'WITH [1, 0] AS given RETURN toString(date({timezone: given[0]}).year > 0) AS made'
    error: Neo.ClientError.Statement.TypeError
  - run: 'WITH [null, 0] AS given RETURN toString(date({date: given[0]})) AS made'
    error: Neo.ClientError.Statement.ArgumentError
  - run: 'WITH [1, 0] AS given RETURN toString(date({date: given[0]})) AS made'
    error: Neo.ClientError.Statement.ArgumentError
  - run: 'WITH [null, 0] AS given RETURN toString(date({date: given[0], day: 2})) AS made'
    error: Neo.ClientError.Statement.ArgumentError
  - run: 'WITH [1, 0] AS given RETURN toString(date({date: given[0], day: 2})) AS made'
    error: Neo.ClientError.Statement.ArgumentError
  - run: 'WITH [null, 0] AS given RETURN toString(time({time: given[0]})) AS made'
    error: Neo.ClientError.Statement.ArgumentError
  - run: 'WITH [1, 0] AS given RETURN toString(time({time: given[0]})) AS made'
    error: Neo.ClientError.Statement.ArgumentError
  - run: 'WITH [null, 0] AS given RETURN toString(localtime({time: given[0], second: 1})) AS made'
    error: Neo.ClientError.Statement.ArgumentError
  - run: 'WITH [1, 0] AS given RETURN toString(localtime({time: given[0], second: 1})) AS made'
    error: Neo.ClientError.Statement.ArgumentError
  - run: 'WITH [null, 0] AS given RETURN toString(datetime({datetime: given[0]})) AS made'
    error: Neo.ClientError.Statement.ArgumentError
  - run: 'WITH [1, 0] AS given RETURN toString(datetime({datetime: given[0]})) AS made'
    error: Neo.ClientError.Statement.ArgumentError
  - run: 'WITH [null, 0] AS given RETURN toString(localdatetime({datetime: given[0], day: 1})) AS made'
    error: Neo.ClientError.Statement.ArgumentError
  - run: 'WITH [1, 0] AS given RETURN toString(localdatetime({datetime: given[0], day: 1})) AS made'
    error: Neo.ClientError.Statement.ArgumentError
  - run: 'WITH [null, 0] AS given RETURN toString(datetime({date: given[0], time: time(''10:00Z'')})) AS made'
    error: Neo.ClientError.Statement.ArgumentError
  - run: 'WITH [1, 0] AS given RETURN toString(datetime({date: given[0], time: time(''10:00Z'')})) AS made'
    error: Neo.ClientError.Statement.ArgumentError
  - run: 'WITH [null, 0] AS given RETURN toString(datetime({date: date(''2020-01-02''), time: given[0]})) AS made'
    error: Neo.ClientError.Statement.ArgumentError
  - run: 'WITH [1, 0] AS given RETURN toString(datetime({date: date(''2020-01-02''), time: given[0]})) AS made'
    error: Neo.ClientError.Statement.ArgumentError
  - run: 'WITH [null, 0] AS given RETURN toString(datetime({date: given[0]})) AS made'
    error: Neo.ClientError.Statement.ArgumentError
  - run: 'WITH [1, 0] AS given RETURN toString(datetime({date: given[0]})) AS made'
    error: Neo.ClientError.Statement.ArgumentError
  - run: WITH [null, 0] AS given RETURN toString(date(given[0])) AS made
    columns:
    - made
    rows:
    - 'null'
  - run: WITH [1, 0] AS given RETURN toString(date(given[0])) AS made
    error: Neo.ClientError.Procedure.ProcedureCallFailed
  - run: WITH [null, 0] AS given RETURN toString(time(given[0])) AS made
    columns:
    - made
    rows:
    - 'null'
  - run: WITH [1, 0] AS given RETURN toString(time(given[0])) AS made
    error: Neo.ClientError.Procedure.ProcedureCallFailed
  - run: WITH [null, 0] AS given RETURN toString(datetime.statement(given[0]).year > 0) AS made
    columns:
    - made
    rows:
    - 'null'
  - run: WITH [1, 0] AS given RETURN toString(datetime.statement(given[0]).year > 0) AS made
    error: Neo.ClientError.Procedure.ProcedureCallFailed
  - run: WITH [null, 0] AS given RETURN toString(date.realtime(given[0]).year > 0) AS made
    columns:
    - made
    rows:
    - 'null'
  - run: WITH [1, 0] AS given RETURN toString(date.realtime(given[0]).year > 0) AS made
    error: Neo.ClientError.Procedure.ProcedureCallFailed
- name: odd arguments of a truncation
  steps:
  - run: WITH [null, 0] AS given RETURN toString(date.truncate('month', given[0])) AS made
    error: Neo.ClientError.Procedure.ProcedureCallFailed
  - run: WITH [1.5, 0] AS given RETURN toString(date.truncate('month', given[0])) AS made
    error: Neo.ClientError.Procedure.ProcedureCallFailed
  - run: WITH [null, 0] AS given RETURN toString(date.truncate(given[0], date('2020-05-06'))) AS made
    error: Neo.ClientError.Procedure.ProcedureCallFailed
  - run: WITH [null, 0] AS given RETURN toString(date.truncate('month', date('2020-05-06'), given[0])) AS made
    columns:
    - made
    rows:
    - "'2020-05-01'"
  - run: 'WITH [null, 0] AS given RETURN toString(date.truncate(''month'', date(''2020-05-06''), {day: given[0]})) AS made'
    columns:
    - made
    rows:
    - "'2020-05-01'"
  - run: 'WITH [1.5, 0] AS given RETURN toString(date.truncate(''month'', date(''2020-05-06''), {day: given[0]})) AS made'
    error: Neo.DatabaseError.Statement.ExecutionFailed
  - run: 'WITH [null, 0] AS given RETURN toString(datetime.truncate(''day'', datetime(''2020-05-06T07:08Z''), {timezone: given[0]})) AS made'
    error: Neo.DatabaseError.Statement.ExecutionFailed
  - run: 'WITH [1.5, 0] AS given RETURN toString(datetime.truncate(''day'', datetime(''2020-05-06T07:08Z''), {timezone: given[0]})) AS made'
    error: Neo.DatabaseError.Statement.ExecutionFailed
  - run: 'WITH [null, 0] AS given RETURN toString(datetime.truncate(''day'', datetime(''2020-05-06T07:08Z''), {hour: given[0]})) AS made'
    columns:
    - made
    rows:
    - "'2020-05-06T00:00:00Z'"
  - run: 'WITH [1.5, 0] AS given RETURN toString(datetime.truncate(''day'', datetime(''2020-05-06T07:08Z''), {hour: given[0]})) AS made'
    error: Neo.DatabaseError.Statement.ExecutionFailed
  - run: 'WITH [null, 0] AS given RETURN toString(localtime.truncate(''millisecond'', localtime(''07:08:09.123456''), {nanosecond: given[0]})) AS made'
    columns:
    - made
    rows:
    - "'07:08:09.123'"
  - run: 'WITH [1.5, 0] AS given RETURN toString(localtime.truncate(''millisecond'', localtime(''07:08:09.123456''), {nanosecond: given[0]})) AS made'
    error: Neo.DatabaseError.Statement.ExecutionFailed
  - run: 'WITH [null, 0] AS given RETURN toString(localtime.truncate(''second'', localtime(''07:08:09.123456''), {millisecond: given[0]})) AS made'
    columns:
    - made
    rows:
    - "'07:08:09'"
  - run: 'WITH [1.5, 0] AS given RETURN toString(localtime.truncate(''second'', localtime(''07:08:09.123456''), {millisecond: given[0]})) AS made'
    error: Neo.DatabaseError.Statement.ExecutionFailed
  - run: WITH [1.5, 'month'] AS given RETURN date.truncate(given[0], date('2020-05-06')) AS made
    error: Neo.ClientError.Statement.TypeError
- name: odd amounts in a duration
  steps:
  - run: 'WITH [null, 0] AS given RETURN toString(duration({days: given[0]})) AS made'
    error: Neo.DatabaseError.Statement.ExecutionFailed
  - run: 'WITH [''1'', 0] AS given RETURN toString(duration({days: given[0]})) AS made'
    error: Neo.DatabaseError.Statement.ExecutionFailed
  - run: 'WITH [true, 0] AS given RETURN toString(duration({days: given[0]})) AS made'
    error: Neo.DatabaseError.Statement.ExecutionFailed
  - run: 'WITH [0.0 / 0, 0] AS given RETURN toString(duration({days: given[0]})) AS made'
    columns:
    - made
    rows:
    - "'PT0S'"
  - run: 'WITH [null, 0] AS given RETURN toString(duration({hours: 1, minutes: given[0]})) AS made'
    error: Neo.DatabaseError.Statement.ExecutionFailed
  - run: 'WITH [''1'', 0] AS given RETURN toString(duration({hours: 1, minutes: given[0]})) AS made'
    error: Neo.DatabaseError.Statement.ExecutionFailed
  - run: 'WITH [true, 0] AS given RETURN toString(duration({hours: 1, minutes: given[0]})) AS made'
    error: Neo.DatabaseError.Statement.ExecutionFailed
  - run: 'WITH [0.0 / 0, 0] AS given RETURN toString(duration({hours: 1, minutes: given[0]})) AS made'
    columns:
    - made
    rows:
    - "'PT0S'"
  - run: 'WITH [null, 0] AS given RETURN toString(duration({nanoseconds: given[0]})) AS made'
    error: Neo.DatabaseError.Statement.ExecutionFailed
  - run: 'WITH [''1'', 0] AS given RETURN toString(duration({nanoseconds: given[0]})) AS made'
    error: Neo.DatabaseError.Statement.ExecutionFailed
  - run: 'WITH [true, 0] AS given RETURN toString(duration({nanoseconds: given[0]})) AS made'
    error: Neo.DatabaseError.Statement.ExecutionFailed
  - run: 'WITH [0.0 / 0, 0] AS given RETURN toString(duration({nanoseconds: given[0]})) AS made'
    columns:
    - made
    rows:
    - "'PT0S'"
  - run: WITH [null, 0] AS given RETURN toString(duration(given[0])) AS made
    columns:
    - made
    rows:
    - 'null'
  - run: WITH [1, 0] AS given RETURN toString(duration(given[0])) AS made
    error: Neo.ClientError.Procedure.ProcedureCallFailed
  - run: 'WITH [null, 0] AS given RETURN toString(duration({quarters: 1, days: given[0]})) AS made'
    error: Neo.DatabaseError.Statement.ExecutionFailed
  - run: 'WITH [1, 0] AS given RETURN toString(duration({quarters: 1, days: given[0]})) AS made'
    error: Neo.DatabaseError.Statement.ExecutionFailed
  - run: WITH [null, 0] AS given RETURN toString(duration.between(given[0], date('2020-01-01'))) AS made
    columns:
    - made
    rows:
    - 'null'
  - run: WITH [1, 0] AS given RETURN toString(duration.between(given[0], date('2020-01-01'))) AS made
    error: Neo.ClientError.Procedure.ProcedureCallFailed
  - run: WITH [null, 0] AS given RETURN toString(duration.inDays(date('2020-01-01'), given[0])) AS made
    columns:
    - made
    rows:
    - 'null'
  - run: WITH [1, 0] AS given RETURN toString(duration.inDays(date('2020-01-01'), given[0])) AS made
    error: Neo.ClientError.Procedure.ProcedureCallFailed
- name: fields past their range
  steps:
  - run: 'RETURN toString(date({year: 2021, week: 53})) AS made'
    columns:
    - made
    rows:
    - "'2022-01-03'"
  - run: 'RETURN toString(date({year: 2021, quarter: 1, dayOfQuarter: 92})) AS made'
    columns:
    - made
    rows:
    - "'2021-04-02'"
  - run: 'RETURN toString(date({year: 2021, month: 2, day: 30})) AS made'
    error: Neo.ClientError.Statement.ArgumentError
  - run: 'RETURN toString(date({year: 2021, ordinalDay: 366})) AS made'
    error: Neo.ClientError.Statement.ArgumentError
  - run: 'RETURN toString(date({year: 1000000000})) AS made'
    error: Neo.ClientError.Statement.ArgumentError
  - run: 'RETURN toString(date({date: date(''2021-01-31''), month: 2})) AS made'
    columns:
    - made
    rows:
    - "'2021-02-28'"
  - run: 'RETURN toString(time({hour: 24})) AS made'
    error: Neo.ClientError.Statement.ArgumentError
  - run: 'RETURN toString(datetime({year: 2021, timezone: ''''})) AS made'
    error: Neo.ClientError.Statement.SyntaxError
  - run: 'RETURN toString(date({year: 4294969317})) AS made'
    error: Neo.ClientError.Statement.ArgumentError
- name: odd components of a point
  steps:
  - run: 'WITH [null, 0] AS given RETURN toString(point({x: given[0], y: 1})) AS made'
    columns:
    - made
    rows:
    - 'null'
  - run: 'WITH [''1'', 0] AS given RETURN toString(point({x: given[0], y: 1})) AS made'
    error: Neo.ClientError.Statement.ArgumentError
  - run: 'WITH [0.0 / 0, 0] AS given RETURN toString(point({x: given[0], y: 1})) AS made'
    error: Neo.ClientError.Statement.ArgumentError
  - run: 'WITH [[1], 0] AS given RETURN toString(point({x: given[0], y: 1})) AS made'
    error: Neo.ClientError.Statement.ArgumentError
  - run: 'WITH [null, 0] AS given RETURN toString(point({x: 1, y: 1, z: given[0]})) AS made'
    columns:
    - made
    rows:
    - 'null'
  - run: 'WITH [''1'', 0] AS given RETURN toString(point({x: 1, y: 1, z: given[0]})) AS made'
    error: Neo.ClientError.Statement.ArgumentError
  - run: 'WITH [0.0 / 0, 0] AS given RETURN toString(point({x: 1, y: 1, z: given[0]})) AS made'
    error: Neo.ClientError.Statement.ArgumentError
  - run: 'WITH [[1], 0] AS given RETURN toString(point({x: 1, y: 1, z: given[0]})) AS made'
    error: Neo.ClientError.Statement.ArgumentError
  - run: 'WITH [null, 0] AS given RETURN toString(point({x: 1, y: 1, crs: given[0]})) AS made'
    columns:
    - made
    rows:
    - 'null'
  - run: 'WITH [''1'', 0] AS given RETURN toString(point({x: 1, y: 1, crs: given[0]})) AS made'
    error: Neo.ClientError.Statement.ArgumentError
  - run: 'WITH [0.0 / 0, 0] AS given RETURN toString(point({x: 1, y: 1, crs: given[0]})) AS made'
    error: Neo.ClientError.Statement.ArgumentError
  - run: 'WITH [[1], 0] AS given RETURN toString(point({x: 1, y: 1, crs: given[0]})) AS made'
    error: Neo.ClientError.Statement.ArgumentError
  - run: 'WITH [null, 0] AS given RETURN toString(point({x: 1, y: 1, srid: given[0]})) AS made'
    columns:
    - made
    rows:
    - 'null'
  - run: 'WITH [''1'', 0] AS given RETURN toString(point({x: 1, y: 1, srid: given[0]})) AS made'
    error: Neo.ClientError.Statement.ArgumentError
  - run: 'WITH [0.0 / 0, 0] AS given RETURN toString(point({x: 1, y: 1, srid: given[0]})) AS made'
    error: Neo.ClientError.Statement.ArgumentError
  - run: 'WITH [[1], 0] AS given RETURN toString(point({x: 1, y: 1, srid: given[0]})) AS made'
    error: Neo.ClientError.Statement.ArgumentError
  - run: 'WITH [null, 0] AS given RETURN toString(point({x: 1, y: 1, note: given[0]})) AS made'
    columns:
    - made
    rows:
    - 'null'
  - run: 'WITH [''1'', 0] AS given RETURN toString(point({x: 1, y: 1, note: given[0]})) AS made'
    columns:
    - made
    rows:
    - '"point({x: 1.0, y: 1.0, crs: ''cartesian''})"'
  - run: 'WITH [0.0 / 0, 0] AS given RETURN toString(point({x: 1, y: 1, note: given[0]})) AS made'
    columns:
    - made
    rows:
    - '"point({x: 1.0, y: 1.0, crs: ''cartesian''})"'
  - run: 'WITH [[1], 0] AS given RETURN toString(point({x: 1, y: 1, note: given[0]})) AS made'
    columns:
    - made
    rows:
    - '"point({x: 1.0, y: 1.0, crs: ''cartesian''})"'
  - run: 'WITH [null, 0] AS given RETURN toString(point({latitude: given[0], longitude: 1})) AS made'
    columns:
    - made
    rows:
    - 'null'
  - run: 'WITH [''1'', 0] AS given RETURN toString(point({latitude: given[0], longitude: 1})) AS made'
    error: Neo.ClientError.Statement.ArgumentError
  - run: 'WITH [0.0 / 0, 0] AS given RETURN toString(point({latitude: given[0], longitude: 1})) AS made'
    error: Neo.ClientError.Statement.ArgumentError
  - run: 'WITH [[1], 0] AS given RETURN toString(point({latitude: given[0], longitude: 1})) AS made'
    error: Neo.ClientError.Statement.ArgumentError
  - run: 'WITH [null, 0] AS given RETURN toString(point({latitude: 1, longitude: 1, height: given[0]})) AS made'
    columns:
    - made
    rows:
    - 'null'
  - run: 'WITH [''1'', 0] AS given RETURN toString(point({latitude: 1, longitude: 1, height: given[0]})) AS made'
    error: Neo.ClientError.Statement.ArgumentError
  - run: 'WITH [0.0 / 0, 0] AS given RETURN toString(point({latitude: 1, longitude: 1, height: given[0]})) AS made'
    error: Neo.ClientError.Statement.ArgumentError
  - run: 'WITH [[1], 0] AS given RETURN toString(point({latitude: 1, longitude: 1, height: given[0]})) AS made'
    error: Neo.ClientError.Statement.ArgumentError
  - run: 'WITH [{x: 1, y: 2, height: 3}, 0] AS given RETURN toString(point(given[0])) AS made'
    columns:
    - made
    rows:
    - '"point({x: 1.0, y: 2.0, crs: ''cartesian''})"'
  - run: 'WITH [{x: 1, y: 2, latitude: 3, longitude: 4}, 0] AS given RETURN toString(point(given[0])) AS made'
    columns:
    - made
    rows:
    - '"point({x: 1.0, y: 2.0, crs: ''cartesian''})"'
  - run: 'WITH [{latitude: 1, longitude: 2, z: 3, height: 4}, 0] AS given RETURN toString(point(given[0])) AS made'
    columns:
    - made
    rows:
    - '"point({x: 2.0, y: 1.0, z: 3.0, crs: ''wgs-84-3d''})"'
  - run: 'WITH [{x: 1, y: 2, srid: 7203.0}, 0] AS given RETURN toString(point(given[0])) AS made'
    error: Neo.ClientError.Statement.ArgumentError
  - run: 'WITH [{x: 1, y: 2, srid: 7203, crs: ''cartesian''}, 0] AS given RETURN toString(point(given[0])) AS made'
    error: Neo.ClientError.Statement.ArgumentError
  - run: 'WITH [{x: 200, y: 2, crs: ''wgs-84''}, 0] AS given RETURN toString(point(given[0])) AS made'
    columns:
    - made
    rows:
    - '"point({x: -160.0, y: 2.0, crs: ''wgs-84''})"'
