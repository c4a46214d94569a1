// Invented rooms, people and reservations. Loading it again moves the reservations to the days around today.
CREATE FULLTEXT INDEX room_text IF NOT EXISTS FOR (room:MeetingRoom) ON EACH [room.name, room.description];

UNWIND [
  {name: 'Lilac', floor: 3, seats: 8, description: 'Window room with a whiteboard. Door sign: 라일락'},
  {name: 'Lily', floor: 3, seats: 4, description: 'Quiet room for interviews. Door sign: 백합'},
  {name: 'Lavender', floor: 4, seats: 6, description: 'Room with a video wall. Door sign: 라벤더'},
  {name: 'Rose', floor: 4, seats: 12, description: 'Board room with a projector. Door sign: 장미'},
  {name: 'Tulip', floor: 5, seats: 20, description: 'Training room with movable desks. Door sign: 튤립'}
] AS row
MERGE (room:MeetingRoom {name: row.name})
SET room += row;

UNWIND [
  {name: 'Seo-yeon Han', team: 'Design'},
  {name: 'Min-jun Bae', team: 'Platform'},
  {name: 'Priya Raman', team: 'Finance'},
  {name: 'Tomas Lindqvist', team: 'Sales'},
  {name: 'Amara Okafor', team: 'People'}
] AS row
MERGE (employee:Employee {name: row.name})
SET employee += row;

// R-1 and R-2 answer the question. The others are decoys: the same room on other days, other rooms on the same day.
UNWIND [
  {code: 'R-1', room: 'Lilac', by: 'Seo-yeon Han', day: -1, hour: 10, purpose: 'Design review'},
  {code: 'R-2', room: 'Lilac', by: 'Min-jun Bae', day: -1, hour: 15, purpose: 'Incident follow-up'},
  {code: 'R-3', room: 'Lilac', by: 'Priya Raman', day: -2, hour: 10, purpose: 'Budget'},
  {code: 'R-4', room: 'Lilac', by: 'Tomas Lindqvist', day: 0, hour: 9, purpose: 'Customer call'},
  {code: 'R-5', room: 'Lilac', by: 'Amara Okafor', day: 1, hour: 14, purpose: 'Onboarding'},
  {code: 'R-6', room: 'Lily', by: 'Amara Okafor', day: -1, hour: 10, purpose: 'Interview'},
  {code: 'R-7', room: 'Lavender', by: 'Tomas Lindqvist', day: -1, hour: 11, purpose: 'Pipeline review'},
  {code: 'R-8', room: 'Rose', by: 'Priya Raman', day: -1, hour: 16, purpose: 'Quarter close'}
] AS row
MATCH (room:MeetingRoom {name: row.room}), (employee:Employee {name: row.by})
WITH row, room, employee, datetime.truncate('day', datetime()) + duration({days: row.day, hours: row.hour}) AS starts
MERGE (reservation:Reservation {code: row.code})
SET reservation += {purpose: row.purpose, starts: starts, ends: starts + duration({hours: 1})}
MERGE (reservation)-[:FOR_ROOM]->(room)
MERGE (reservation)-[:RESERVED_BY]->(employee);
