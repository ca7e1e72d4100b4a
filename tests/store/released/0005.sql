BEGIN TRANSACTION;
CREATE TABLE accounts (
	player_id TEXT NOT NULL, 
	username TEXT NOT NULL, 
	username_key TEXT NOT NULL, 
	password_hash TEXT NOT NULL, 
	recovery_hash TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (player_id)
);
INSERT INTO "accounts" VALUES('dc4911d0177c07dae6c3ca6ee62b2cdd','keeper','keeper','$argon2id$v=19$m=8,t=1,p=1$WNgH7ewY4D8$11ksKA','04f49677b712fc21019de20744c658ab4bb08410b3df6b44b41c4252d12ca3fa',1798762457371);
CREATE TABLE activity (
	day INTEGER NOT NULL, 
	players INTEGER NOT NULL, 
	returning_players INTEGER NOT NULL, 
	games INTEGER NOT NULL, 
	races INTEGER NOT NULL, 
	counted_at BIGINT NOT NULL, 
	PRIMARY KEY (day)
);
INSERT INTO "activity" VALUES(20804,0,0,0,0,1799021678225);
INSERT INTO "activity" VALUES(20805,0,0,0,0,1799021678225);
INSERT INTO "activity" VALUES(20806,0,0,0,0,1799021678225);
INSERT INTO "activity" VALUES(20807,0,0,0,0,1799021678225);
INSERT INTO "activity" VALUES(20808,0,0,0,0,1799021678225);
INSERT INTO "activity" VALUES(20809,0,0,0,0,1799021678225);
INSERT INTO "activity" VALUES(20810,0,0,0,0,1799021678225);
INSERT INTO "activity" VALUES(20811,0,0,0,0,1799021678225);
INSERT INTO "activity" VALUES(20812,0,0,0,0,1799021678225);
INSERT INTO "activity" VALUES(20813,0,0,0,0,1799021678225);
INSERT INTO "activity" VALUES(20814,0,0,0,0,1799021678225);
INSERT INTO "activity" VALUES(20815,0,0,0,0,1799021678225);
INSERT INTO "activity" VALUES(20816,0,0,0,0,1799021678225);
INSERT INTO "activity" VALUES(20817,0,0,0,0,1799021678225);
INSERT INTO "activity" VALUES(20818,0,0,0,0,1799021678225);
INSERT INTO "activity" VALUES(20819,2,0,6,1,1799021678225);
INSERT INTO "activity" VALUES(20820,0,0,0,0,1799021678225);
INSERT INTO "activity" VALUES(20821,0,0,0,0,1799021678225);
INSERT INTO "activity" VALUES(20822,0,0,0,0,1799021678225);
CREATE TABLE acts (
	id TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	admin_id TEXT, 
	kind TEXT NOT NULL, 
	reason TEXT NOT NULL, 
	subject TEXT, 
	player_id TEXT, 
	name TEXT NOT NULL, 
	table_code TEXT, 
	line_id BIGINT, 
	until BIGINT, 
	taken TEXT, 
	told BOOLEAN NOT NULL, 
	undone_at BIGINT, 
	undone_by TEXT, 
	PRIMARY KEY (id)
);
CREATE TABLE admins (
	player_id TEXT NOT NULL, 
	PRIMARY KEY (player_id)
);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0005');
CREATE TABLE backups (
	made_at BIGINT NOT NULL, 
	PRIMARY KEY (made_at)
);
CREATE TABLE chat (
	table_code TEXT NOT NULL, 
	id BIGINT NOT NULL, 
	at BIGINT NOT NULL, 
	kind TEXT NOT NULL, 
	member TEXT, 
	text TEXT NOT NULL, message_key TEXT, message_values TEXT, 
	PRIMARY KEY (table_code, id)
);
INSERT INTO "chat" VALUES('62pd-r223-6995',200,1798762472731,'joined','CSD7TgyT.1ddef029c3374eca','','seated','{}');
INSERT INTO "chat" VALUES('62pd-r223-6995',300,1798762472886,'joined','X0AoKTwC','','seated','{}');
INSERT INTO "chat" VALUES('62pd-r223-6995',600,1798762476203,'said','CSD7TgyT.1ddef029c3374eca','Good luck 🂡',NULL,NULL);
INSERT INTO "chat" VALUES('62pd-r223-6995',900,1798762476274,'said','X0AoKTwC','Good luck 🂡',NULL,NULL);
INSERT INTO "chat" VALUES('62pd-r223-6995',1100,1798762476387,'result',NULL,'','no_score','{"round":1}');
CREATE TABLE daily_challenges (
	day TEXT NOT NULL, 
	level TEXT NOT NULL, 
	PRIMARY KEY (day)
);
CREATE TABLE daily_deals (
	day TEXT NOT NULL, 
	game TEXT NOT NULL, 
	cards TEXT NOT NULL, marks TEXT, 
	PRIMARY KEY (day, game)
);
INSERT INTO "daily_deals" VALUES('2027-01-01','pyramid','Ac Ah Jh 8h 4c 2d 6h 3s 9d Qh 2c Jc Tc 6d 7c Qs 9c Th 4h Kd 7d 6c 3c 2h Ts 2s 8s As 6s Qd Jd 9h Kc Td 4d Kh 5s 7s Qc 3h Js 5c 4s 5h 3d 8c Ad Ks 9s 5d 7h 8d','{"bots":{"casual":{"score":22,"moves":69},"steady":{"score":19,"moves":66},"expert":{"score":28,"moves":72}},"fewest_moves":72}');
CREATE TABLE deal_pool (
	cards TEXT NOT NULL, 
	game TEXT NOT NULL, 
	grade TEXT NOT NULL, 
	PRIMARY KEY (cards)
);
CREATE TABLE gatherings (
	game TEXT NOT NULL, 
	table_code TEXT NOT NULL, 
	closes_at BIGINT NOT NULL, 
	PRIMARY KEY (game)
);
CREATE TABLE level_results (
	player_id TEXT NOT NULL, 
	level TEXT NOT NULL, 
	stars SMALLINT NOT NULL, 
	assisted BOOLEAN NOT NULL, 
	moves TEXT NOT NULL, 
	ended_at BIGINT NOT NULL, 
	PRIMARY KEY (player_id, level)
);
INSERT INTO "level_results" VALUES('dc4911d0177c07dae6c3ca6ee62b2cdd','1',3,0,'[["Kh","Kc","9h+4d","draw","draw","draw","draw","draw","draw","draw","draw","draw","6h+7d","8s+5c","Kd","draw","draw","draw","draw","5s+8d"]]',1798762476578);
INSERT INTO "level_results" VALUES('dc4911d0177c07dae6c3ca6ee62b2cdd','2',2,1,'[["4h+9s","7d+6h","8c+5d","draw","9c+4c","draw","draw","draw","Kd","draw","draw","draw","draw","draw","draw","draw","9d+4s","8d+5c","draw","draw","9h+4d","Js+2s","Ah+Qd","7s+6c","Jd+2h","As+Qc","3c+Td","6s+7h","Ts+3d","draw","draw","draw","draw","draw","draw","Ks","draw","draw","draw","2d+Jc"]]',1798762472791);
CREATE TABLE log (
	table_code TEXT NOT NULL, 
	seq INTEGER NOT NULL, 
	at BIGINT NOT NULL, 
	actor TEXT, 
	command_id TEXT NOT NULL, 
	format SMALLINT NOT NULL, 
	events TEXT NOT NULL, 
	PRIMARY KEY (table_code, seq)
)
 WITHOUT ROWID

;
INSERT INTO "log" VALUES('078a96ce3f46338b0a41f90a',1,1798762457701,'solo','aJ9Q7FfcLGD6',4,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"4c 5h 3s Td Kd 3d Kc Ah 8s 2d 3c Jc 4d 5s 6h 6d 7d Ks 8h 9c 9h Tc Qd 4s Qh Qs 7h 7c Ts 7s 8d 2h Jh 9s 9d 5c 5d As 3h 2s Qc 2c 4h 6c Ac Th Js Ad 6s Kh 8c Jd","deal_number":8,"ranked":false,"daily":null,"starts_at":1798762457701,"ends_at":null,"players":["solo"]},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('078a96ce3f46338b0a41f90a',2,1798762457949,'solo','d30dc3c3e7a0',4,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('078a96ce3f46338b0a41f90a',3,1798762458195,NULL,'RdDWLMNKjX6E',4,'[{"type":"shelved","set_aside":true}]');
INSERT INTO "log" VALUES('078a96ce3f46338b0a41f90a',4,1798762458207,NULL,'R1hQqlO1Ajwl',4,'[{"type":"shelved","set_aside":true}]');
INSERT INTO "log" VALUES('16e2d87034cdd65038ad29c9',1,1798762405792,'solo','open',4,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"Qd Qc Kc 3c 4c 2c Kd 5c 4d Jd Js 6h Qs 6d 2d 9c Td Jc 8c 6c 8s 4s 5d Qh 7s 9d Ks 7c 6s 4h Ac 8h Ah 9s Tc 2s 3s Ts 9h 2h 3h Ad 7h 3d 5h 8d Kh 7d As 5s Th Jh","deal_number":2,"ranked":false,"daily":null,"starts_at":1798762405792,"ends_at":null,"players":["solo"]},{"type":"board_of_run","terms":{"level":null,"deals":[],"allowance":3,"goal":null,"par":null},"first_deal":2,"earlier":{"boards":0,"points":0,"taken":0,"moves":0,"dealt":0},"ms":0,"assisted":false},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('16e2d87034cdd65038ad29c9',2,1798762405792,'solo','c39d4b2e43ea',4,'[{"type":"moved","member":"solo","move":"4s+9d","ms":0,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('16e2d87034cdd65038ad29c9',3,1798762406792,'solo','28888bca7e93',4,'[{"type":"moved","member":"solo","move":"Ks","ms":1000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('16e2d87034cdd65038ad29c9',4,1798762407792,'solo','0cba78f68780',4,'[{"type":"moved","member":"solo","move":"draw","ms":2000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('16e2d87034cdd65038ad29c9',5,1798762408792,'solo','636107ed3b09',4,'[{"type":"moved","member":"solo","move":"6c+7s","ms":3000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('16e2d87034cdd65038ad29c9',6,1798762409792,'solo','68438ee1dac1',4,'[{"type":"moved","member":"solo","move":"7c+6s","ms":4000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('16e2d87034cdd65038ad29c9',7,1798762410792,'solo','5651306ca4dc',4,'[{"type":"moved","member":"solo","move":"8s+5d","ms":5000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('16e2d87034cdd65038ad29c9',8,1798762411792,'solo','05cf175e5b0f',4,'[{"type":"moved","member":"solo","move":"draw","ms":6000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('16e2d87034cdd65038ad29c9',9,1798762412792,'solo','840213d18669',4,'[{"type":"moved","member":"solo","move":"9c+4h","ms":7000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('16e2d87034cdd65038ad29c9',10,1798762413792,'solo','687e1fed381e',4,'[{"type":"moved","member":"solo","move":"draw","ms":8000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('16e2d87034cdd65038ad29c9',11,1798762414792,'solo','f2c18e0939a5',4,'[{"type":"moved","member":"solo","move":"Qh+Ac","ms":9000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('16e2d87034cdd65038ad29c9',12,1798762415792,'solo','52093842e721',4,'[{"type":"moved","member":"solo","move":"2d+Jc","ms":10000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('16e2d87034cdd65038ad29c9',13,1798762416792,'solo','b7d44a34bc16',4,'[{"type":"moved","member":"solo","move":"draw","ms":11000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('16e2d87034cdd65038ad29c9',14,1798762417792,'solo','f706cb1746dc',4,'[{"type":"moved","member":"solo","move":"draw","ms":12000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('16e2d87034cdd65038ad29c9',15,1798762418792,'solo','92683de7becc',4,'[{"type":"moved","member":"solo","move":"draw","ms":13000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('16e2d87034cdd65038ad29c9',16,1798762419792,'solo','bb827188d7b0',4,'[{"type":"moved","member":"solo","move":"draw","ms":14000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('16e2d87034cdd65038ad29c9',17,1798762420792,'solo','62f53ab4bf7c',4,'[{"type":"moved","member":"solo","move":"draw","ms":15000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('16e2d87034cdd65038ad29c9',18,1798762421792,'solo','2208fe1030e5',4,'[{"type":"moved","member":"solo","move":"draw","ms":16000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('16e2d87034cdd65038ad29c9',19,1798762422792,'solo','4826c10cb226',4,'[{"type":"moved","member":"solo","move":"Td+3s","ms":17000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('16e2d87034cdd65038ad29c9',20,1798762423792,'solo','66af30d4df2b',4,'[{"type":"moved","member":"solo","move":"Js+2s","ms":18000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('16e2d87034cdd65038ad29c9',21,1798762424792,'solo','bd9a4ec67ea9',4,'[{"type":"moved","member":"solo","move":"draw","ms":19000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('16e2d87034cdd65038ad29c9',22,1798762425792,'solo','af944b7f49f9',4,'[{"type":"moved","member":"solo","move":"draw","ms":20000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('16e2d87034cdd65038ad29c9',23,1798762426792,'solo','8e40015432bf',4,'[{"type":"moved","member":"solo","move":"draw","ms":21000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('16e2d87034cdd65038ad29c9',24,1798762427792,'solo','c3dc7f182cec',4,'[{"type":"moved","member":"solo","move":"draw","ms":22000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('16e2d87034cdd65038ad29c9',25,1798762428792,'solo','238efd631294',4,'[{"type":"moved","member":"solo","move":"draw","ms":23000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('16e2d87034cdd65038ad29c9',26,1798762429792,'solo','265968bf226e',4,'[{"type":"moved","member":"solo","move":"draw","ms":24000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('16e2d87034cdd65038ad29c9',27,1798762430792,'solo','f36815729298',4,'[{"type":"moved","member":"solo","move":"6h+7h","ms":25000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('16e2d87034cdd65038ad29c9',28,1798762431792,'solo','24633677281e',4,'[{"type":"moved","member":"solo","move":"Kd","ms":26000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('16e2d87034cdd65038ad29c9',29,1798762432792,'solo','535ec91bb8f4',4,'[{"type":"moved","member":"solo","move":"draw","ms":27000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('16e2d87034cdd65038ad29c9',30,1798762433792,'solo','1f27587fa5b8',4,'[{"type":"moved","member":"solo","move":"draw","ms":28000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('16e2d87034cdd65038ad29c9',31,1798762434792,'solo','0a0d855f44f0',4,'[{"type":"moved","member":"solo","move":"8c+5h","ms":29000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('16e2d87034cdd65038ad29c9',32,1798762435792,'solo','e3b84932bbff',4,'[{"type":"moved","member":"solo","move":"draw","ms":30000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('16e2d87034cdd65038ad29c9',33,1798762436792,'solo','8f88d5f05a93',4,'[{"type":"moved","member":"solo","move":"draw","ms":31000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('16e2d87034cdd65038ad29c9',34,1798762437792,'solo','7ff5ff294566',4,'[{"type":"moved","member":"solo","move":"Kh","ms":32000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('16e2d87034cdd65038ad29c9',35,1798762438792,'solo','79510425d94e',4,'[{"type":"moved","member":"solo","move":"draw","ms":33000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('16e2d87034cdd65038ad29c9',36,1798762439792,'solo','be6f804a9264',4,'[{"type":"moved","member":"solo","move":"6d+7d","ms":34000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('16e2d87034cdd65038ad29c9',37,1798762440792,'solo','716ddae9efc5',4,'[{"type":"moved","member":"solo","move":"draw","ms":35000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('16e2d87034cdd65038ad29c9',38,1798762441792,'solo','d5523d433893',4,'[{"type":"moved","member":"solo","move":"Qs+As","ms":36000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('16e2d87034cdd65038ad29c9',39,1798762442792,'solo','c4965c4ce0d3',4,'[{"type":"moved","member":"solo","move":"5c+8d","ms":37000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('16e2d87034cdd65038ad29c9',40,1798762443792,'solo','df8fa9470643',4,'[{"type":"moved","member":"solo","move":"draw","ms":38000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('16e2d87034cdd65038ad29c9',41,1798762444792,'solo','e4039daedaca',4,'[{"type":"moved","member":"solo","move":"draw","ms":39000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('16e2d87034cdd65038ad29c9',42,1798762445792,'solo','e0aa31a6acf3',4,'[{"type":"moved","member":"solo","move":"3c+Th","ms":40000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('16e2d87034cdd65038ad29c9',43,1798762446792,'solo','3f6e06d6d6c8',4,'[{"type":"moved","member":"solo","move":"draw","ms":41000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('16e2d87034cdd65038ad29c9',44,1798762447792,'solo','7f85729666e0',4,'[{"type":"moved","member":"solo","move":"redeal","ms":42000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('16e2d87034cdd65038ad29c9',45,1798762448792,'solo','8be11688e4f2',4,'[{"type":"moved","member":"solo","move":"draw","ms":43000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('16e2d87034cdd65038ad29c9',46,1798762449792,'solo','ccc1734be59a',4,'[{"type":"moved","member":"solo","move":"draw","ms":44000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('16e2d87034cdd65038ad29c9',47,1798762450792,'solo','f442a4cf11c3',4,'[{"type":"moved","member":"solo","move":"draw","ms":45000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('16e2d87034cdd65038ad29c9',48,1798762451792,'solo','f5512b486360',4,'[{"type":"moved","member":"solo","move":"4d+9s","ms":46000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('16e2d87034cdd65038ad29c9',49,1798762452792,'solo','1ce9e7d1ab2c',4,'[{"type":"moved","member":"solo","move":"draw","ms":47000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('16e2d87034cdd65038ad29c9',50,1798762453792,'solo','70cf81bdb6b7',4,'[{"type":"moved","member":"solo","move":"draw","ms":48000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('16e2d87034cdd65038ad29c9',51,1798762454792,'solo','19dec4901d94',4,'[{"type":"moved","member":"solo","move":"draw","ms":49000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('16e2d87034cdd65038ad29c9',52,1798762455792,'solo','c0e03e82adcb',4,'[{"type":"moved","member":"solo","move":"4c+9h","ms":50000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('16e2d87034cdd65038ad29c9',53,1798762456792,'solo','a505142985c7',4,'[{"type":"moved","member":"solo","move":"draw","ms":51000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('16e2d87034cdd65038ad29c9',54,1798762457792,'solo','35125bc1d1d4',4,'[{"type":"moved","member":"solo","move":"Jd+2h","ms":52000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('16e2d87034cdd65038ad29c9',55,1798762458792,'solo','dcbc70075a61',4,'[{"type":"moved","member":"solo","move":"draw","ms":53000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('16e2d87034cdd65038ad29c9',56,1798762459792,'solo','3d52ab47faaa',4,'[{"type":"moved","member":"solo","move":"draw","ms":54000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('16e2d87034cdd65038ad29c9',57,1798762460792,'solo','65666e78967c',4,'[{"type":"moved","member":"solo","move":"Qc+Ad","ms":55000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('16e2d87034cdd65038ad29c9',58,1798762461792,'solo','d6e8e31bf51d',4,'[{"type":"moved","member":"solo","move":"draw","ms":56000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('16e2d87034cdd65038ad29c9',59,1798762462792,'solo','a5ab988482f3',4,'[{"type":"moved","member":"solo","move":"draw","ms":57000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('16e2d87034cdd65038ad29c9',60,1798762463792,'solo','b85eaf507f62',4,'[{"type":"moved","member":"solo","move":"draw","ms":58000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('16e2d87034cdd65038ad29c9',61,1798762464792,'solo','642f460d4a6b',4,'[{"type":"moved","member":"solo","move":"2c+Jh","ms":59000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('16e2d87034cdd65038ad29c9',62,1798762465792,'solo','1684767f02c2',4,'[{"type":"moved","member":"solo","move":"Kc","ms":60000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('16e2d87034cdd65038ad29c9',63,1798762466792,'solo','044bdfcd7834',4,'[{"type":"moved","member":"solo","move":"redeal","ms":61000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('16e2d87034cdd65038ad29c9',64,1798762467792,'solo','7f727dea428c',4,'[{"type":"moved","member":"solo","move":"draw","ms":62000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('16e2d87034cdd65038ad29c9',65,1798762468792,'solo','91ebc9ae297e',4,'[{"type":"moved","member":"solo","move":"draw","ms":63000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('16e2d87034cdd65038ad29c9',66,1798762469792,'solo','cd0158d69377',4,'[{"type":"moved","member":"solo","move":"Qd+Ah","ms":64000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('16e2d87034cdd65038ad29c9',67,1798762470792,'solo','3fa6f08cd537',4,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":2,"mode":"solo","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"Qd Qc Kc 3c 4c 2c Kd 5c 4d Jd Js 6h Qs 6d 2d 9c Td Jc 8c 6c 8s 4s 5d Qh 7s 9d Ks 7c 6s 4h Ac 8h Ah 9s Tc 2s 3s Ts 9h 2h 3h Ad 7h 3d 5h 8d Kh 7d As 5s Th Jh","deal_number":2,"ranked":false,"daily":null,"starts_at":1798762405792,"ends_at":null,"players":["solo"]},{"type":"board_of_run","terms":{"level":null,"deals":[],"allowance":3,"goal":null,"par":null},"first_deal":2,"earlier":{"boards":1,"points":1275,"taken":0,"moves":65,"dealt":1},"ms":65000,"assisted":false}]');
INSERT INTO "log" VALUES('16e2d87034cdd65038ad29c9',68,1798762471792,'solo','e8d43234d275',4,'[{"type":"moved","member":"solo","move":"draw","ms":66000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('16e2d87034cdd65038ad29c9',69,1798762472792,'solo','b8e8a70d8275',4,'[{"type":"run_ended","member":"solo","ms":67000}]');
INSERT INTO "log" VALUES('331b3abf5f1391876128b222',1,1798762432791,'solo','open',4,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"Kh Jh 8h 5h Ts 7c 2d Jd 3c 6s As 7s Js 8d 2h Ah Qd 9h 9d 9c 8c 5c 2s 4h 5d 7d 9s 6h 4c 2c 6d Kd Qs Tc 3d 7h Td Qc 4s 6c 4d 3h 3s Ac Qh 8s Ks Ad Th Jc 5s Kc","deal_number":1819850096,"ranked":false,"daily":null,"starts_at":1798762432791,"ends_at":null,"players":["solo"]},{"type":"board_of_run","terms":{"level":2,"deals":[1819850096],"allowance":1,"goal":{"kind":"rank","need":3,"rank":"J"},"par":44},"first_deal":1819850096,"earlier":{"boards":0,"points":0,"taken":0,"moves":0,"dealt":0},"ms":0,"assisted":false},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('331b3abf5f1391876128b222',2,1798762432791,'solo','b3a0b0b800c6',4,'[{"type":"solution_seen","member":"solo"}]');
INSERT INTO "log" VALUES('331b3abf5f1391876128b222',3,1798762433791,'solo','a2275fabab11',4,'[{"type":"moved","member":"solo","move":"4h+9s","ms":1000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('331b3abf5f1391876128b222',4,1798762434791,'solo','774fcf301a20',4,'[{"type":"moved","member":"solo","move":"7d+6h","ms":2000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('331b3abf5f1391876128b222',5,1798762435791,'solo','e2227f925e95',4,'[{"type":"moved","member":"solo","move":"8c+5d","ms":3000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('331b3abf5f1391876128b222',6,1798762436791,'solo','08562ddcabe7',4,'[{"type":"moved","member":"solo","move":"draw","ms":4000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('331b3abf5f1391876128b222',7,1798762437791,'solo','ab283de53396',4,'[{"type":"moved","member":"solo","move":"9c+4c","ms":5000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('331b3abf5f1391876128b222',8,1798762438791,'solo','86eb13d18998',4,'[{"type":"moved","member":"solo","move":"draw","ms":6000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('331b3abf5f1391876128b222',9,1798762439791,'solo','968693cf0aad',4,'[{"type":"moved","member":"solo","move":"draw","ms":7000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('331b3abf5f1391876128b222',10,1798762440791,'solo','22cfe908cf12',4,'[{"type":"moved","member":"solo","move":"draw","ms":8000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('331b3abf5f1391876128b222',11,1798762441791,'solo','a91276a71499',4,'[{"type":"moved","member":"solo","move":"Kd","ms":9000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('331b3abf5f1391876128b222',12,1798762442791,'solo','da5687d36489',4,'[{"type":"moved","member":"solo","move":"draw","ms":10000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('331b3abf5f1391876128b222',13,1798762443791,'solo','b8c6c040d3d6',4,'[{"type":"moved","member":"solo","move":"draw","ms":11000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('331b3abf5f1391876128b222',14,1798762444791,'solo','69b9faabc59d',4,'[{"type":"moved","member":"solo","move":"draw","ms":12000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('331b3abf5f1391876128b222',15,1798762445791,'solo','59c44bffa639',4,'[{"type":"moved","member":"solo","move":"draw","ms":13000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('331b3abf5f1391876128b222',16,1798762446791,'solo','c3781c5ad6f7',4,'[{"type":"moved","member":"solo","move":"draw","ms":14000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('331b3abf5f1391876128b222',17,1798762447791,'solo','eafe3eff0742',4,'[{"type":"moved","member":"solo","move":"draw","ms":15000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('331b3abf5f1391876128b222',18,1798762448791,'solo','3a5b141b1f5e',4,'[{"type":"moved","member":"solo","move":"draw","ms":16000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('331b3abf5f1391876128b222',19,1798762449791,'solo','3d99f7024ef3',4,'[{"type":"moved","member":"solo","move":"9d+4s","ms":17000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('331b3abf5f1391876128b222',20,1798762450791,'solo','9b689537ae21',4,'[{"type":"moved","member":"solo","move":"8d+5c","ms":18000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('331b3abf5f1391876128b222',21,1798762451791,'solo','508527a2f77f',4,'[{"type":"moved","member":"solo","move":"draw","ms":19000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('331b3abf5f1391876128b222',22,1798762452791,'solo','a839c7d88d40',4,'[{"type":"moved","member":"solo","move":"draw","ms":20000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('331b3abf5f1391876128b222',23,1798762453791,'solo','ee180d6e456a',4,'[{"type":"moved","member":"solo","move":"9h+4d","ms":21000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('331b3abf5f1391876128b222',24,1798762454791,'solo','30d6930b2194',4,'[{"type":"moved","member":"solo","move":"Js+2s","ms":22000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('331b3abf5f1391876128b222',25,1798762455791,'solo','f9e462e00f88',4,'[{"type":"moved","member":"solo","move":"Ah+Qd","ms":23000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('331b3abf5f1391876128b222',26,1798762456791,'solo','7a304520b653',4,'[{"type":"moved","member":"solo","move":"7s+6c","ms":24000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('331b3abf5f1391876128b222',27,1798762457791,'solo','a4e519911d4f',4,'[{"type":"moved","member":"solo","move":"Jd+2h","ms":25000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('331b3abf5f1391876128b222',28,1798762458791,'solo','8678d2d1647f',4,'[{"type":"moved","member":"solo","move":"As+Qc","ms":26000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('331b3abf5f1391876128b222',29,1798762459791,'solo','09da39ed0599',4,'[{"type":"moved","member":"solo","move":"3c+Td","ms":27000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('331b3abf5f1391876128b222',30,1798762460791,'solo','ddc7238d9b29',4,'[{"type":"moved","member":"solo","move":"6s+7h","ms":28000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('331b3abf5f1391876128b222',31,1798762461791,'solo','56e0f8c36b81',4,'[{"type":"moved","member":"solo","move":"Ts+3d","ms":29000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('331b3abf5f1391876128b222',32,1798762462791,'solo','2309a08f01e2',4,'[{"type":"moved","member":"solo","move":"draw","ms":30000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('331b3abf5f1391876128b222',33,1798762463791,'solo','507e19001b2e',4,'[{"type":"moved","member":"solo","move":"draw","ms":31000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('331b3abf5f1391876128b222',34,1798762464791,'solo','b19190bfa3d2',4,'[{"type":"moved","member":"solo","move":"draw","ms":32000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('331b3abf5f1391876128b222',35,1798762465791,'solo','59fcbbe1757d',4,'[{"type":"moved","member":"solo","move":"draw","ms":33000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('331b3abf5f1391876128b222',36,1798762466791,'solo','d741288ba02f',4,'[{"type":"moved","member":"solo","move":"draw","ms":34000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('331b3abf5f1391876128b222',37,1798762467791,'solo','ea4df5368ef3',4,'[{"type":"moved","member":"solo","move":"draw","ms":35000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('331b3abf5f1391876128b222',38,1798762468791,'solo','813523179630',4,'[{"type":"moved","member":"solo","move":"Ks","ms":36000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('331b3abf5f1391876128b222',39,1798762469791,'solo','70207585cc98',4,'[{"type":"moved","member":"solo","move":"draw","ms":37000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('331b3abf5f1391876128b222',40,1798762470791,'solo','b12b4d861b9a',4,'[{"type":"moved","member":"solo","move":"draw","ms":38000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('331b3abf5f1391876128b222',41,1798762471791,'solo','a1e52d494162',4,'[{"type":"moved","member":"solo","move":"draw","ms":39000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('331b3abf5f1391876128b222',42,1798762472791,'solo','f678af1b78ba',4,'[{"type":"moved","member":"solo","move":"2d+Jc","ms":40000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('4353aed3478cae0f67099c12',1,1798762477888,'solo','QhO571liZjWF',4,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"giza","passes":1,"open_stock":false,"covered_partner":false,"clear_all":true,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"giza","passes":1,"open_stock":false,"covered_partner":false,"clear_all":true,"draw":1,"face_down":false},"cards":"Ks Qc 3d Js 5d Kd 6s 3s 2c Ac Kh 8c Ah 9d 6c 5c 6d Ts Qs 4d 4h 2s Qh 7s 9s 5s As 8h 8d 4c 5h 3c Tc Th 7c 3h 7h 2h Jh Td Jc Qd Kc 2d 8s 6h 9h Jd 9c 7d 4s Ad","deal_number":4,"ranked":false,"daily":null,"starts_at":1798762477888,"ends_at":null,"players":["solo"]},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('4353aed3478cae0f67099c12',2,1798762478059,'solo','2304f88bf8bb',4,'[{"type":"moved","member":"solo","move":"7s+6h","ms":0,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('4353aed3478cae0f67099c12',3,1798762478078,'solo','c559dcfd167f',4,'[{"type":"moved","member":"solo","move":"2s+Jd","ms":0,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('4353aed3478cae0f67099c12',4,1798762478112,'solo','2e281e41dea9',4,'[{"type":"moved","member":"solo","move":"9h+4s","ms":0,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('4353aed3478cae0f67099c12',5,1798762478180,'solo','badf32af464c',4,'[{"type":"undone","member":"solo","moves":1,"ms":0}]');
INSERT INTO "log" VALUES('5a5762399854d2e125c1c408',1,1798762472482,'solo','bmca7wSehZL7',4,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"Ac Ah Jh 8h 4c 2d 6h 3s 9d Qh 2c Jc Tc 6d 7c Qs 9c Th 4h Kd 7d 6c 3c 2h Ts 2s 8s As 6s Qd Jd 9h Kc Td 4d Kh 5s 7s Qc 3h Js 5c 4s 5h 3d 8c Ad Ks 9s 5d 7h 8d","deal_number":null,"ranked":true,"daily":"2027-01-01","starts_at":1798762472482,"ends_at":1798851600000,"players":["solo"]},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('5a5762399854d2e125c1c408',2,1798762472575,'solo','65978437fd3f',4,'[{"type":"moved","member":"solo","move":"draw","ms":93,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('5a5762399854d2e125c1c408',3,1798762472589,'solo','727e6f514b27',4,'[{"type":"board_ended","member":"solo","state":"gave_up","ms":107}]');
INSERT INTO "log" VALUES('62pd-r223-6995',1,1798762472635,NULL,'l1R1Be_12iU4',4,'[{"type":"snapshot","kind":"friends","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"race","time_limit":300,"deals":"any","rounds":0},"members":[],"host":null,"locked":false,"hosts_away":["CSD7TgyT.1ddef029c3374eca"],"host_key":null,"chat_off":false}]');
INSERT INTO "log" VALUES('62pd-r223-6995',2,1798762472731,'CSD7TgyT.1ddef029c3374eca','e3b9b03dac55',4,'[{"type":"placed","member":"CSD7TgyT.1ddef029c3374eca","status":"seated","colour":0,"bot":null},{"type":"host_passed","member":"CSD7TgyT.1ddef029c3374eca","hosts_away":[]}]');
INSERT INTO "log" VALUES('62pd-r223-6995',3,1798762472886,'X0AoKTwC','1a2894e9fee0',4,'[{"type":"placed","member":"X0AoKTwC","status":"seated","colour":1,"bot":null}]');
INSERT INTO "log" VALUES('62pd-r223-6995',4,1798762472935,'CSD7TgyT.1ddef029c3374eca','8b136c5cc198',4,'[{"type":"snapshot","kind":"friends","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"race","time_limit":300,"deals":"any","rounds":0},"members":[{"id":"CSD7TgyT.1ddef029c3374eca","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0},{"id":"X0AoKTwC","status":"seated","colour":1,"bot":null,"wins":0,"points":0,"ms":0}],"host":"CSD7TgyT.1ddef029c3374eca","locked":false,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":1,"mode":"race","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"3d As 5d Jc Jd 2s 7d 6c 5s 7h 8d 8s Th Ah Jh 8c 9s 8h Qs 9c Kc Tc Ac Ks 6s 6h Qh Ad 3h 4d 7c 3c Kd 5h 4c Kh Qc 9d 7s Ts 5c 4s 4h Js Td 2d 9h 6d 3s 2c Qd 2h","deal_number":null,"ranked":true,"daily":null,"starts_at":1798762475935,"ends_at":1798762775935,"players":["CSD7TgyT.1ddef029c3374eca","X0AoKTwC"]}]');
INSERT INTO "log" VALUES('62pd-r223-6995',5,1798762476093,NULL,'xAKh8CUMUsu2',4,'[{"type":"play_began"}]');
INSERT INTO "log" VALUES('62pd-r223-6995',6,1798762476203,'CSD7TgyT.1ddef029c3374eca','c95f9378bc60',4,'[{"type":"said","member":"CSD7TgyT.1ddef029c3374eca"}]');
INSERT INTO "log" VALUES('62pd-r223-6995',7,1798762476227,'CSD7TgyT.1ddef029c3374eca','da9900b40356',4,'[{"type":"moved","member":"CSD7TgyT.1ddef029c3374eca","move":"draw","ms":292,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('62pd-r223-6995',8,1798762476247,'CSD7TgyT.1ddef029c3374eca','c112681ea28b',4,'[{"type":"board_ended","member":"CSD7TgyT.1ddef029c3374eca","state":"gave_up","ms":312}]');
INSERT INTO "log" VALUES('62pd-r223-6995',9,1798762476274,'X0AoKTwC','f25d8ab5c1a4',4,'[{"type":"said","member":"X0AoKTwC"}]');
INSERT INTO "log" VALUES('62pd-r223-6995',10,1798762476363,'X0AoKTwC','f7ebbf140f20',4,'[{"type":"moved","member":"X0AoKTwC","move":"draw","ms":428,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('62pd-r223-6995',11,1798762476387,'X0AoKTwC','4d7c097f8ea3',4,'[{"type":"board_ended","member":"X0AoKTwC","state":"gave_up","ms":452},{"type":"round_ended","winners":[]}]');
INSERT INTO "log" VALUES('6e7056c1778883b19a780480',1,1798762457535,'solo','open',4,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":2,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pyramid","passes":2,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"3d 8s 4s 9d 5d 8h 6h 2c 2s 2d Qh Td Ah Qs 9h Tc 7s Qc Ts Kc 6c Ks Kd 5h 9c Qd Jh 5c Jc Ad 7h As 4h 8c Jd 8d 9s 7c Th 3h Kh 4c 3s 2h 4d 3c 6d 7d Js Ac 6s 5s","deal_number":7,"ranked":false,"daily":null,"starts_at":1798762457535,"ends_at":null,"players":["solo"]},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('6e7056c1778883b19a780480',2,1798762457535,'solo','166419b03665',4,'[{"type":"moved","member":"solo","move":"draw","ms":100,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('6e7056c1778883b19a780480',3,1798762457624,'solo','1b6b935303e3',4,'[{"type":"board_ended","member":"solo","state":"gave_up","ms":200}]');
INSERT INTO "log" VALUES('6e7056c1778883b19a780480',4,1798762457811,NULL,'xWaOTQF8_g-8',4,'[{"type":"shelved","set_aside":true}]');
INSERT INTO "log" VALUES('6e7056c1778883b19a780480',5,1798762457811,NULL,'iWIy1R9i5Qg0',4,'[{"type":"shelved","set_aside":true}]');
INSERT INTO "log" VALUES('8d76d70f1f997b4c24884acc',1,1798762458148,'solo','vW2lCrRvcB6f',4,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"5c 8s 7d 2d 6h 9h 6d Ac Jh 2h 8c Ah 7c 8h 6s Qd 4s 7s Kd Jd As Ad 2s 4c Ts 3h Qc 9d 4h Qh 5h Ks 6c 3s Th 5d 5s Tc Td 9c 9s 3c Kh Kc 2c 3d Jc 8d Qs Js 4d 7h","deal_number":9,"ranked":false,"daily":null,"starts_at":1798762458148,"ends_at":null,"players":["solo"]},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('8d76d70f1f997b4c24884acc',2,1798762458274,'solo','3e7bc8832b3f',4,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('9cf6b4461a2ba5c8a177fb2e',1,1798762456998,'solo','open',4,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pharaoh","passes":1,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pharaoh","passes":1,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"5h 8h 8d 5c 4s Qc Ad Kh Ks Ah 2c 4h 9c 4d 7d 4c 9h Ac 5d 8c Jd Tc 6h 3d Qd As Jh 3h Ts Qs 6s Jc 3c 2h 9s 3s 7s Qh Kc 9d Th 5s 7h 8s Td 2s 6d Js Kd 7c 6c 2d","deal_number":137,"ranked":false,"daily":null,"starts_at":1798762456998,"ends_at":null,"players":["solo"]},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('9cf6b4461a2ba5c8a177fb2e',2,1798762456998,'solo','44e2c8f19a2d',4,'[{"type":"moved","member":"solo","move":"Tc+3d","ms":100,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('9cf6b4461a2ba5c8a177fb2e',3,1798762456998,'solo','7dfcaaa9edab',4,'[{"type":"moved","member":"solo","move":"3h+Ts","ms":200,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('9cf6b4461a2ba5c8a177fb2e',4,1798762456998,'solo','696d447f7fab',4,'[{"type":"moved","member":"solo","move":"Qd+As","ms":300,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('9cf6b4461a2ba5c8a177fb2e',5,1798762456998,'solo','6ead07b75683',4,'[{"type":"moved","member":"solo","move":"Jh+2h","ms":400,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('9cf6b4461a2ba5c8a177fb2e',6,1798762456998,'solo','e4b877673580',4,'[{"type":"moved","member":"solo","move":"Ac+Qs","ms":500,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('9cf6b4461a2ba5c8a177fb2e',7,1798762456998,'solo','38ece2b22456',4,'[{"type":"moved","member":"solo","move":"5d+8c","ms":600,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('9cf6b4461a2ba5c8a177fb2e',8,1798762456998,'solo','af9ebff563eb',4,'[{"type":"moved","member":"solo","move":"4d+9s","ms":700,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('9cf6b4461a2ba5c8a177fb2e',9,1798762456998,'solo','ba6aee78d911',4,'[{"type":"moved","member":"solo","move":"draw","ms":800,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('9cf6b4461a2ba5c8a177fb2e',10,1798762456998,'solo','55282733881c',4,'[{"type":"moved","member":"solo","move":"draw","ms":900,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('9cf6b4461a2ba5c8a177fb2e',11,1798762456998,'solo','3338f86bd781',4,'[{"type":"moved","member":"solo","move":"6h+7s","ms":1000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('9cf6b4461a2ba5c8a177fb2e',12,1798762456998,'solo','0dcb7a247869',4,'[{"type":"moved","member":"solo","move":"4c+9h","ms":1100,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('9cf6b4461a2ba5c8a177fb2e',13,1798762456998,'solo','c067a17e83a6',4,'[{"type":"moved","member":"solo","move":"2c+Jd","ms":1200,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('9cf6b4461a2ba5c8a177fb2e',14,1798762456998,'solo','b423e38b919d',4,'[{"type":"moved","member":"solo","move":"4h+9c","ms":1300,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('9cf6b4461a2ba5c8a177fb2e',15,1798762456998,'solo','8ffd195267cb',4,'[{"type":"moved","member":"solo","move":"Ks","ms":1400,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('9cf6b4461a2ba5c8a177fb2e',16,1798762456998,'solo','8a225b951203',4,'[{"type":"moved","member":"solo","move":"Kh","ms":1500,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('9cf6b4461a2ba5c8a177fb2e',17,1798762456998,'solo','478d64832ede',4,'[{"type":"moved","member":"solo","move":"7d+6s","ms":1600,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('9cf6b4461a2ba5c8a177fb2e',18,1798762456998,'solo','8ced975064b8',4,'[{"type":"moved","member":"solo","move":"draw","ms":1700,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('9cf6b4461a2ba5c8a177fb2e',19,1798762456998,'solo','1d5debba6a8a',4,'[{"type":"moved","member":"solo","move":"Ah+Qh","ms":1800,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('9cf6b4461a2ba5c8a177fb2e',20,1798762456998,'solo','45717878dc0d',4,'[{"type":"moved","member":"solo","move":"Qc+Ad","ms":1900,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('9cf6b4461a2ba5c8a177fb2e',21,1798762456998,'solo','12ec8ce8c3fc',4,'[{"type":"moved","member":"solo","move":"draw","ms":2000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('9cf6b4461a2ba5c8a177fb2e',22,1798762456998,'solo','c1eb917e666c',4,'[{"type":"moved","member":"solo","move":"Kc","ms":2100,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('9cf6b4461a2ba5c8a177fb2e',23,1798762456998,'solo','576bb6f15080',4,'[{"type":"moved","member":"solo","move":"draw","ms":2200,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('9cf6b4461a2ba5c8a177fb2e',24,1798762456998,'solo','b3803f5335db',4,'[{"type":"moved","member":"solo","move":"4s+9d","ms":2300,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('9cf6b4461a2ba5c8a177fb2e',25,1798762456998,'solo','9df0d1072510',4,'[{"type":"moved","member":"solo","move":"8d+5c","ms":2400,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('9cf6b4461a2ba5c8a177fb2e',26,1798762456998,'solo','7c3b39dd446a',4,'[{"type":"moved","member":"solo","move":"draw","ms":2500,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('9cf6b4461a2ba5c8a177fb2e',27,1798762456998,'solo','5dd88986f682',4,'[{"type":"moved","member":"solo","move":"3c+Th","ms":2600,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('9cf6b4461a2ba5c8a177fb2e',28,1798762456998,'solo','14bacd9dad38',4,'[{"type":"moved","member":"solo","move":"draw","ms":2700,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('9cf6b4461a2ba5c8a177fb2e',29,1798762456998,'solo','5aa624c5d34b',4,'[{"type":"moved","member":"solo","move":"8h+5s","ms":2800,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('9cf6b4461a2ba5c8a177fb2e',30,1798762456998,'solo','084814405979',4,'[{"type":"moved","member":"solo","move":"draw","ms":2900,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('9cf6b4461a2ba5c8a177fb2e',31,1798762456998,'solo','148849efcc8d',4,'[{"type":"moved","member":"solo","move":"draw","ms":3000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('9cf6b4461a2ba5c8a177fb2e',32,1798762456998,'solo','0a5f1f718d84',4,'[{"type":"moved","member":"solo","move":"5h+8s","ms":3100,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e485f4628c53612e11706492',1,1798762404792,'solo','open',4,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"Qd Qc Kc 3c 4c 2c Kd 5c 4d Jd Js 6h Qs 6d 2d 9c Td Jc 8c 6c 8s 4s 5d Qh 7s 9d Ks 7c 6s 4h Ac 8h Ah 9s Tc 2s 3s Ts 9h 2h 3h Ad 7h 3d 5h 8d Kh 7d As 5s Th Jh","deal_number":2,"ranked":false,"daily":null,"starts_at":1798762404792,"ends_at":null,"players":["solo"]},{"type":"board_of_run","terms":{"level":null,"deals":[],"allowance":3,"goal":null,"par":null},"first_deal":2,"earlier":{"boards":0,"points":0,"taken":0,"moves":0,"dealt":0},"ms":0,"assisted":false},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('e485f4628c53612e11706492',2,1798762404792,'solo','c8095040707f',4,'[{"type":"moved","member":"solo","move":"4s+9d","ms":0,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e485f4628c53612e11706492',3,1798762405792,'solo','4930a63473b0',4,'[{"type":"moved","member":"solo","move":"Ks","ms":1000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e485f4628c53612e11706492',4,1798762406792,'solo','2afcb896bd14',4,'[{"type":"moved","member":"solo","move":"draw","ms":2000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e485f4628c53612e11706492',5,1798762407792,'solo','a3849f9ecc27',4,'[{"type":"moved","member":"solo","move":"6c+7s","ms":3000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e485f4628c53612e11706492',6,1798762408792,'solo','e3c1c9c650da',4,'[{"type":"moved","member":"solo","move":"7c+6s","ms":4000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e485f4628c53612e11706492',7,1798762409792,'solo','d28fe44e2226',4,'[{"type":"moved","member":"solo","move":"8s+5d","ms":5000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e485f4628c53612e11706492',8,1798762410792,'solo','540db9abbd6a',4,'[{"type":"moved","member":"solo","move":"draw","ms":6000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e485f4628c53612e11706492',9,1798762411792,'solo','61dcc419c9a8',4,'[{"type":"moved","member":"solo","move":"9c+4h","ms":7000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e485f4628c53612e11706492',10,1798762412792,'solo','ad90a051efa8',4,'[{"type":"moved","member":"solo","move":"draw","ms":8000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e485f4628c53612e11706492',11,1798762413792,'solo','792f786dde61',4,'[{"type":"moved","member":"solo","move":"Qh+Ac","ms":9000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e485f4628c53612e11706492',12,1798762414792,'solo','c50fb4c9b5d8',4,'[{"type":"moved","member":"solo","move":"2d+Jc","ms":10000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e485f4628c53612e11706492',13,1798762415792,'solo','0d6eb92543d2',4,'[{"type":"moved","member":"solo","move":"draw","ms":11000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e485f4628c53612e11706492',14,1798762416792,'solo','b452f8f508e4',4,'[{"type":"moved","member":"solo","move":"draw","ms":12000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e485f4628c53612e11706492',15,1798762417792,'solo','8c4803b6c5fb',4,'[{"type":"moved","member":"solo","move":"draw","ms":13000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e485f4628c53612e11706492',16,1798762418792,'solo','7c9fcadc431c',4,'[{"type":"moved","member":"solo","move":"draw","ms":14000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e485f4628c53612e11706492',17,1798762419792,'solo','d49414817335',4,'[{"type":"moved","member":"solo","move":"draw","ms":15000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e485f4628c53612e11706492',18,1798762420792,'solo','ddad8d7da9ab',4,'[{"type":"moved","member":"solo","move":"draw","ms":16000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e485f4628c53612e11706492',19,1798762421792,'solo','a34c687bf0ed',4,'[{"type":"moved","member":"solo","move":"Td+3s","ms":17000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e485f4628c53612e11706492',20,1798762422792,'solo','a3b3f1c54e1f',4,'[{"type":"moved","member":"solo","move":"Js+2s","ms":18000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e485f4628c53612e11706492',21,1798762423792,'solo','5fa5da51eb26',4,'[{"type":"moved","member":"solo","move":"draw","ms":19000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e485f4628c53612e11706492',22,1798762424792,'solo','ec0a38c30367',4,'[{"type":"moved","member":"solo","move":"draw","ms":20000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e485f4628c53612e11706492',23,1798762425792,'solo','e4c7dd4b779b',4,'[{"type":"moved","member":"solo","move":"draw","ms":21000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e485f4628c53612e11706492',24,1798762426792,'solo','bea5918e472f',4,'[{"type":"moved","member":"solo","move":"draw","ms":22000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e485f4628c53612e11706492',25,1798762427792,'solo','a3df2a695901',4,'[{"type":"moved","member":"solo","move":"draw","ms":23000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e485f4628c53612e11706492',26,1798762428792,'solo','24539843a769',4,'[{"type":"moved","member":"solo","move":"draw","ms":24000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e485f4628c53612e11706492',27,1798762429792,'solo','6088a43d6beb',4,'[{"type":"moved","member":"solo","move":"6h+7h","ms":25000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e485f4628c53612e11706492',28,1798762430792,'solo','ee7c3151e7d7',4,'[{"type":"moved","member":"solo","move":"Kd","ms":26000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e485f4628c53612e11706492',29,1798762431792,'solo','a7b7e84b352b',4,'[{"type":"moved","member":"solo","move":"draw","ms":27000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e485f4628c53612e11706492',30,1798762432792,'solo','75bfc5c209a5',4,'[{"type":"moved","member":"solo","move":"draw","ms":28000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e485f4628c53612e11706492',31,1798762433792,'solo','89b9cea1914d',4,'[{"type":"moved","member":"solo","move":"8c+5h","ms":29000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e485f4628c53612e11706492',32,1798762434792,'solo','79b062d73838',4,'[{"type":"moved","member":"solo","move":"draw","ms":30000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e485f4628c53612e11706492',33,1798762435792,'solo','5dd87d457fe7',4,'[{"type":"moved","member":"solo","move":"draw","ms":31000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e485f4628c53612e11706492',34,1798762436792,'solo','3e6522324687',4,'[{"type":"moved","member":"solo","move":"Kh","ms":32000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e485f4628c53612e11706492',35,1798762437792,'solo','1b4b58b5f4e6',4,'[{"type":"moved","member":"solo","move":"draw","ms":33000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e485f4628c53612e11706492',36,1798762438792,'solo','9245ac201812',4,'[{"type":"moved","member":"solo","move":"6d+7d","ms":34000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e485f4628c53612e11706492',37,1798762439792,'solo','463a9b5cd2a8',4,'[{"type":"moved","member":"solo","move":"draw","ms":35000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e485f4628c53612e11706492',38,1798762440792,'solo','2b325891813f',4,'[{"type":"moved","member":"solo","move":"Qs+As","ms":36000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e485f4628c53612e11706492',39,1798762441792,'solo','74a9bbde9b1e',4,'[{"type":"moved","member":"solo","move":"5c+8d","ms":37000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e485f4628c53612e11706492',40,1798762442792,'solo','24e428f9b65b',4,'[{"type":"moved","member":"solo","move":"draw","ms":38000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e485f4628c53612e11706492',41,1798762443792,'solo','8be0e975ef4c',4,'[{"type":"moved","member":"solo","move":"draw","ms":39000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e485f4628c53612e11706492',42,1798762444792,'solo','24a32bf54127',4,'[{"type":"moved","member":"solo","move":"3c+Th","ms":40000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e485f4628c53612e11706492',43,1798762445792,'solo','6c4327d068f5',4,'[{"type":"moved","member":"solo","move":"draw","ms":41000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e485f4628c53612e11706492',44,1798762446792,'solo','f1e217414efd',4,'[{"type":"moved","member":"solo","move":"redeal","ms":42000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e485f4628c53612e11706492',45,1798762447792,'solo','c6ce54e7bdea',4,'[{"type":"moved","member":"solo","move":"draw","ms":43000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e485f4628c53612e11706492',46,1798762448792,'solo','e8d975ed3136',4,'[{"type":"moved","member":"solo","move":"draw","ms":44000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e485f4628c53612e11706492',47,1798762449792,'solo','f29e12990cc8',4,'[{"type":"moved","member":"solo","move":"draw","ms":45000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e485f4628c53612e11706492',48,1798762450792,'solo','004b308c2f5d',4,'[{"type":"moved","member":"solo","move":"4d+9s","ms":46000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e485f4628c53612e11706492',49,1798762451792,'solo','8d359193e791',4,'[{"type":"moved","member":"solo","move":"draw","ms":47000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e485f4628c53612e11706492',50,1798762452792,'solo','fc6ef68f947d',4,'[{"type":"moved","member":"solo","move":"draw","ms":48000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e485f4628c53612e11706492',51,1798762453792,'solo','27b8275f9a90',4,'[{"type":"moved","member":"solo","move":"draw","ms":49000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e485f4628c53612e11706492',52,1798762454792,'solo','aedfca2c0226',4,'[{"type":"moved","member":"solo","move":"4c+9h","ms":50000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e485f4628c53612e11706492',53,1798762455792,'solo','e3655356d72e',4,'[{"type":"moved","member":"solo","move":"draw","ms":51000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e485f4628c53612e11706492',54,1798762456792,'solo','718a05f168cd',4,'[{"type":"moved","member":"solo","move":"Jd+2h","ms":52000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e485f4628c53612e11706492',55,1798762457792,'solo','ab9052e1e274',4,'[{"type":"moved","member":"solo","move":"draw","ms":53000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e485f4628c53612e11706492',56,1798762458792,'solo','f0c413f7f2ee',4,'[{"type":"moved","member":"solo","move":"draw","ms":54000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e485f4628c53612e11706492',57,1798762459792,'solo','53327926e884',4,'[{"type":"moved","member":"solo","move":"Qc+Ad","ms":55000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e485f4628c53612e11706492',58,1798762460792,'solo','63820f43a698',4,'[{"type":"moved","member":"solo","move":"draw","ms":56000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e485f4628c53612e11706492',59,1798762461792,'solo','0acadcdce223',4,'[{"type":"moved","member":"solo","move":"draw","ms":57000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e485f4628c53612e11706492',60,1798762462792,'solo','748a225df07f',4,'[{"type":"moved","member":"solo","move":"draw","ms":58000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e485f4628c53612e11706492',61,1798762463792,'solo','c69f3499f18a',4,'[{"type":"moved","member":"solo","move":"2c+Jh","ms":59000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e485f4628c53612e11706492',62,1798762464792,'solo','f7da4eed5b4b',4,'[{"type":"moved","member":"solo","move":"Kc","ms":60000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e485f4628c53612e11706492',63,1798762465792,'solo','b72dad08d986',4,'[{"type":"moved","member":"solo","move":"redeal","ms":61000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e485f4628c53612e11706492',64,1798762466792,'solo','2a429ab0f431',4,'[{"type":"moved","member":"solo","move":"draw","ms":62000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e485f4628c53612e11706492',65,1798762467792,'solo','44b1bad805d3',4,'[{"type":"moved","member":"solo","move":"draw","ms":63000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e485f4628c53612e11706492',66,1798762468792,'solo','17f5bb776d69',4,'[{"type":"moved","member":"solo","move":"Qd+Ah","ms":64000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e485f4628c53612e11706492',67,1798762469792,'solo','5474bae16060',4,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":2,"mode":"solo","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"Kc 2d Qc 7h 6s 8h Th 4d 7d Jh 9d Js Qs 8s 9c Qd Tc Qh Ts 5d 6h Ks 7c Ad 4h As Jd 8d Ac 6d 3d Kh 6c Td 2s 3c 9h Kd 7s 3s 9s 2c 3h 4c Ah 2h Jc 5h 8c 4s 5s 5c","deal_number":3,"ranked":false,"daily":null,"starts_at":1798762404792,"ends_at":null,"players":["solo"]},{"type":"board_of_run","terms":{"level":null,"deals":[],"allowance":3,"goal":null,"par":null},"first_deal":2,"earlier":{"boards":1,"points":1275,"taken":0,"moves":65,"dealt":1},"ms":65000,"assisted":false}]');
INSERT INTO "log" VALUES('e485f4628c53612e11706492',68,1798762470792,'solo','e9ab3a7716a9',4,'[{"type":"moved","member":"solo","move":"draw","ms":66000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e485f4628c53612e11706492',69,1798762471792,'solo','18137d3d9d61',4,'[{"type":"moved","member":"solo","move":"draw","ms":67000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e485f4628c53612e11706492',70,1798762472792,'solo','65bf2fc2e57d',4,'[{"type":"undone","member":"solo","moves":1,"ms":68000}]');
INSERT INTO "log" VALUES('eb225e010ab0a1aa1b72d1ab',1,1798762473729,'solo','open',4,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pharaoh","passes":1,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pharaoh","passes":1,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"Kd 4h As Kh 2s 2c 6h 5h 6c Qs 8c Qd 8s 6s 5s Jh 7s 3h 8d Ac 7d Ts Ah Kc Qh 6d 9h Tc Td 2h 5d Qc Jd Ad 7c 5c 4d Jc 9s 4c Th 3c 3d 4s 2d 3s 7h Ks 9c 9d 8h Js","deal_number":10014343,"ranked":false,"daily":null,"starts_at":1798762473729,"ends_at":null,"players":["solo"]},{"type":"puzzle_set","id":"1","moves":["Kc","draw","Ah+Qh","7s+6d","3h+Ts","8d+5c","draw","9h+4d","Qd+Ac","draw","draw","draw","draw","draw","Tc+3c","draw","6s+7d","draw","draw","8s+5s","Qs+Ad","Jh+2d","draw","draw","5h+8c","6c+7h","6h+7c","Kh","draw","Ks","draw","2s+Jd","4h+9c","draw","draw","draw"],"right":["2c+Js"]},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('eb225e010ab0a1aa1b72d1ab',2,1798762473729,'solo','4338a79684b4',4,'[{"type":"moved","member":"solo","move":"2c+Js","ms":0,"covered":false,"coached":false}]');
CREATE TABLE members (
	table_code TEXT NOT NULL, 
	member TEXT NOT NULL, 
	player_id TEXT, 
	name TEXT NOT NULL, 
	shelf TEXT, 
	current BOOLEAN NOT NULL, 
	joined_seq INTEGER NOT NULL, 
	active_at BIGINT NOT NULL, recording TEXT, gives_way BOOLEAN DEFAULT 0 NOT NULL, dealt_to TEXT, replies_to TEXT, 
	PRIMARY KEY (table_code, member)
)
 WITHOUT ROWID

;
INSERT INTO "members" VALUES('078a96ce3f46338b0a41f90a','solo','dc4911d0177c07dae6c3ca6ee62b2cdd','','pyramid',0,1,1798762457701,NULL,0,NULL,NULL);
INSERT INTO "members" VALUES('16e2d87034cdd65038ad29c9','solo','dc4911d0177c07dae6c3ca6ee62b2cdd','','run:pyramid?',1,1,1798762405792,NULL,0,NULL,NULL);
INSERT INTO "members" VALUES('331b3abf5f1391876128b222','solo','dc4911d0177c07dae6c3ca6ee62b2cdd','','level:2',1,1,1798762432791,NULL,0,NULL,NULL);
INSERT INTO "members" VALUES('4353aed3478cae0f67099c12','solo','dc4911d0177c07dae6c3ca6ee62b2cdd','','giza',1,1,1798762477888,NULL,0,NULL,NULL);
INSERT INTO "members" VALUES('5a5762399854d2e125c1c408','solo','dc4911d0177c07dae6c3ca6ee62b2cdd','','pyramid/2027-01-01',1,1,1798762472482,NULL,0,NULL,NULL);
INSERT INTO "members" VALUES('62pd-r223-6995','CSD7TgyT.1ddef029c3374eca','dc4911d0177c07dae6c3ca6ee62b2cdd','Keeper',NULL,0,2,1798762472731,NULL,0,NULL,NULL);
INSERT INTO "members" VALUES('62pd-r223-6995','X0AoKTwC','guest-407c34fb6ed5feee804ced12421c835d','Zoë',NULL,0,3,1798762472886,NULL,0,NULL,NULL);
INSERT INTO "members" VALUES('6e7056c1778883b19a780480','solo','dc4911d0177c07dae6c3ca6ee62b2cdd','','pyramid',0,1,1798762457535,NULL,0,NULL,NULL);
INSERT INTO "members" VALUES('8d76d70f1f997b4c24884acc','solo','dc4911d0177c07dae6c3ca6ee62b2cdd','','pyramid',1,1,1798762458148,NULL,0,NULL,NULL);
INSERT INTO "members" VALUES('9cf6b4461a2ba5c8a177fb2e','solo','dc4911d0177c07dae6c3ca6ee62b2cdd','','pharaoh',1,1,1798762456998,NULL,0,NULL,NULL);
INSERT INTO "members" VALUES('e485f4628c53612e11706492','solo','dc4911d0177c07dae6c3ca6ee62b2cdd','','run:pyramid?',1,1,1798762404792,NULL,0,NULL,NULL);
INSERT INTO "members" VALUES('eb225e010ab0a1aa1b72d1ab','solo','dc4911d0177c07dae6c3ca6ee62b2cdd','','puzzle',0,1,1798762473729,NULL,0,NULL,NULL);
CREATE TABLE own_puzzles (
	table_code TEXT NOT NULL, 
	id TEXT NOT NULL, 
	puzzle TEXT NOT NULL, 
	made_at BIGINT NOT NULL, 
	PRIMARY KEY (table_code, id)
);
CREATE TABLE players (
	id TEXT NOT NULL, 
	preferences TEXT NOT NULL, 
	active_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "players" VALUES('dc4911d0177c07dae6c3ca6ee62b2cdd','{"theme":"day","nickname":"Keeper"}',1798762477888);
INSERT INTO "players" VALUES('guest-407c34fb6ed5feee804ced12421c835d','{"nickname":"Zoë"}',1798762472886);
CREATE TABLE puzzle_answers (
	table_code TEXT NOT NULL, 
	puzzle TEXT NOT NULL, 
	solved BOOLEAN NOT NULL, 
	at BIGINT NOT NULL, 
	PRIMARY KEY (table_code)
)
 WITHOUT ROWID

;
INSERT INTO "puzzle_answers" VALUES('eb225e010ab0a1aa1b72d1ab','1',1,1798762473729);
CREATE TABLE rating_changes (
	player_id TEXT NOT NULL, 
	table_code TEXT NOT NULL, 
	round INTEGER NOT NULL, 
	race INTEGER NOT NULL, 
	mu DOUBLE NOT NULL, 
	sigma DOUBLE NOT NULL, 
	change INTEGER NOT NULL, 
	at BIGINT NOT NULL, 
	PRIMARY KEY (player_id, table_code, round)
);
CREATE TABLE ratings (
	player_id TEXT NOT NULL, 
	mu DOUBLE NOT NULL, 
	sigma DOUBLE NOT NULL, 
	races INTEGER NOT NULL, 
	listed BOOLEAN NOT NULL, 
	PRIMARY KEY (player_id)
);
CREATE TABLE recordings (
	code TEXT NOT NULL, 
	player_id TEXT, 
	is_link BOOLEAN NOT NULL, 
	rules TEXT NOT NULL, 
	cards TEXT NOT NULL, 
	deal_key TEXT NOT NULL, 
	script TEXT NOT NULL, 
	mu DOUBLE NOT NULL, 
	score SMALLINT NOT NULL, 
	score_ms BIGINT NOT NULL, 
	assisted BOOLEAN NOT NULL, 
	created_at BIGINT NOT NULL, name TEXT DEFAULT '' NOT NULL, 
	PRIMARY KEY (code)
);
CREATE TABLE report_lines (
	report_id TEXT NOT NULL, 
	line_id BIGINT NOT NULL, 
	at BIGINT NOT NULL, 
	player_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	text TEXT NOT NULL, 
	PRIMARY KEY (report_id, line_id)
);
CREATE TABLE reports (
	id TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	reporter_id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	place TEXT NOT NULL, 
	table_code TEXT, 
	line_id BIGINT, 
	name TEXT NOT NULL, 
	note TEXT NOT NULL, 
	subject TEXT NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE "results" (
	table_code TEXT NOT NULL, 
	member TEXT NOT NULL, 
	round INTEGER NOT NULL, 
	first_seq INTEGER NOT NULL, 
	mode TEXT NOT NULL, 
	game TEXT NOT NULL, 
	house TEXT NOT NULL, 
	deal_number INTEGER, 
	deal_key TEXT NOT NULL, 
	daily TEXT, 
	ranked BOOLEAN NOT NULL, 
	outcome TEXT NOT NULL, 
	score SMALLINT NOT NULL, 
	goal SMALLINT NOT NULL, 
	moves INTEGER NOT NULL, 
	ms BIGINT NOT NULL, 
	score_ms BIGINT NOT NULL, 
	assisted BOOLEAN NOT NULL, 
	place SMALLINT NOT NULL, 
	players SMALLINT NOT NULL, 
	started_at BIGINT NOT NULL, 
	ended_at BIGINT NOT NULL, accuracy SMALLINT, mistakes TEXT, 
	PRIMARY KEY (table_code, member, round)
)
 WITHOUT ROWID

;
INSERT INTO "results" VALUES('078a96ce3f46338b0a41f90a','solo',1,1,'solo','pyramid','',8,'f25c6e46d514f7d808fccf77',NULL,0,'left',0,28,1,0,0,0,1,1,1798762457701,1798762458195,NULL,NULL);
INSERT INTO "results" VALUES('5a5762399854d2e125c1c408','solo',1,1,'solo','pyramid','',NULL,'fbb371f2c52ab277f074388a','2027-01-01',1,'gave_up',0,28,1,107,0,0,1,1,1798762472482,1798762472589,NULL,NULL);
INSERT INTO "results" VALUES('62pd-r223-6995','CSD7TgyT.1ddef029c3374eca',1,4,'race','pyramid','',NULL,'8af40ddfdeb5aeaf8bd81515',NULL,1,'gave_up',0,28,1,312,0,0,0,2,1798762475935,1798762476387,NULL,NULL);
INSERT INTO "results" VALUES('62pd-r223-6995','X0AoKTwC',1,4,'race','pyramid','',NULL,'8af40ddfdeb5aeaf8bd81515',NULL,1,'gave_up',0,28,1,452,0,0,0,2,1798762475935,1798762476387,NULL,NULL);
INSERT INTO "results" VALUES('6e7056c1778883b19a780480','solo',1,1,'solo','pyramid','passes=2',7,'5358e64c0d37c86bb9b465ed',NULL,0,'gave_up',0,28,1,200,0,0,1,1,1798762457535,1798762457624,NULL,NULL);
INSERT INTO "results" VALUES('9cf6b4461a2ba5c8a177fb2e','solo',1,1,'solo','pharaoh','',137,'9d44337567382012000d211a',NULL,0,'won',28,28,31,3100,3100,0,1,1,1798762456998,1798762456998,NULL,NULL);
CREATE TABLE runs (
	player_id TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	game TEXT NOT NULL, 
	house TEXT NOT NULL, 
	points INTEGER NOT NULL, 
	boards SMALLINT NOT NULL, 
	assisted BOOLEAN NOT NULL, 
	deals TEXT NOT NULL, 
	moves TEXT NOT NULL, 
	ended_at BIGINT NOT NULL, 
	PRIMARY KEY (player_id, "key")
);
INSERT INTO "runs" VALUES('dc4911d0177c07dae6c3ca6ee62b2cdd','22c0abfd6217ce2c8936724c','pyramid','{}',1275,1,0,'[2]','[["4s+9d","Ks","draw","6c+7s","7c+6s","8s+5d","draw","9c+4h","draw","Qh+Ac","2d+Jc","draw","draw","draw","draw","draw","draw","Td+3s","Js+2s","draw","draw","draw","draw","draw","draw","6h+7h","Kd","draw","draw","8c+5h","draw","draw","Kh","draw","6d+7d","draw","Qs+As","5c+8d","draw","draw","3c+Th","draw","redeal","draw","draw","draw","4d+9s","draw","draw","draw","4c+9h","draw","Jd+2h","draw","draw","Qc+Ad","draw","draw","draw","2c+Jh","Kc","redeal","draw","draw","Qd+Ah"]]',1798762476680);
INSERT INTO "runs" VALUES('dc4911d0177c07dae6c3ca6ee62b2cdd','74b84ee88a4b78fe677201c0','pyramid','{}',1275,1,0,'[2,2]','[["4s+9d","Ks","draw","6c+7s","7c+6s","8s+5d","draw","9c+4h","draw","Qh+Ac","2d+Jc","draw","draw","draw","draw","draw","draw","Td+3s","Js+2s","draw","draw","draw","draw","draw","draw","6h+7h","Kd","draw","draw","8c+5h","draw","draw","Kh","draw","6d+7d","draw","Qs+As","5c+8d","draw","draw","3c+Th","draw","redeal","draw","draw","draw","4d+9s","draw","draw","draw","4c+9h","draw","Jd+2h","draw","draw","Qc+Ad","draw","draw","draw","2c+Jh","Kc","redeal","draw","draw","Qd+Ah"],["draw"]]',1798762472792);
CREATE TABLE sessions (
	token_hash TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (token_hash)
);
INSERT INTO "sessions" VALUES('7c3c29125492088ab0464c7b8aeff1936aa9f3b1bb50c44392bb8a86562e74a2','dc4911d0177c07dae6c3ca6ee62b2cdd',1798762457371);
INSERT INTO "sessions" VALUES('fd4332b9e02c46e6816d751cf119adb90b0f2417c3af898200470f419565db91','dc4911d0177c07dae6c3ca6ee62b2cdd',1798762458025);
CREATE TABLE solutions_seen (
	player_id TEXT NOT NULL, 
	level TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	PRIMARY KEY (player_id, level)
);
INSERT INTO "solutions_seen" VALUES('dc4911d0177c07dae6c3ca6ee62b2cdd','2',1798762432791);
CREATE TABLE spells (
	began_at BIGINT NOT NULL, 
	seen_at BIGINT NOT NULL, 
	PRIMARY KEY (began_at)
);
INSERT INTO "spells" VALUES(0,1799021678225);
CREATE TABLE tables (
	code TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	snapshot_seq INTEGER NOT NULL, 
	due_at BIGINT, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (code)
);
INSERT INTO "tables" VALUES('9cf6b4461a2ba5c8a177fb2e','solo',1,NULL,1798762456998);
INSERT INTO "tables" VALUES('6e7056c1778883b19a780480','solo',1,NULL,1798762457535);
INSERT INTO "tables" VALUES('078a96ce3f46338b0a41f90a','solo',1,NULL,1798762457701);
INSERT INTO "tables" VALUES('8d76d70f1f997b4c24884acc','solo',1,NULL,1798762458148);
INSERT INTO "tables" VALUES('5a5762399854d2e125c1c408','solo',1,NULL,1798762472482);
INSERT INTO "tables" VALUES('62pd-r223-6995','friends',4,NULL,1798762472635);
INSERT INTO "tables" VALUES('331b3abf5f1391876128b222','solo',1,NULL,1798762432791);
INSERT INTO "tables" VALUES('16e2d87034cdd65038ad29c9','solo',67,NULL,1798762405792);
INSERT INTO "tables" VALUES('e485f4628c53612e11706492','solo',67,NULL,1798762404792);
INSERT INTO "tables" VALUES('eb225e010ab0a1aa1b72d1ab','solo',1,NULL,1798762473729);
INSERT INTO "tables" VALUES('4353aed3478cae0f67099c12','solo',1,NULL,1798762477888);
CREATE TABLE tombstones (
	hash TEXT NOT NULL, 
	PRIMARY KEY (hash)
);
CREATE TABLE tries (
	table_code TEXT NOT NULL, 
	level TEXT, 
	game TEXT NOT NULL, 
	house TEXT NOT NULL, 
	deal_number INTEGER NOT NULL, 
	outcome TEXT NOT NULL, 
	score SMALLINT NOT NULL, 
	goal SMALLINT NOT NULL, 
	stars SMALLINT NOT NULL, 
	points INTEGER NOT NULL, 
	boards SMALLINT NOT NULL, 
	dealt SMALLINT NOT NULL, 
	moves INTEGER NOT NULL, 
	ms BIGINT NOT NULL, 
	assisted BOOLEAN NOT NULL, 
	started_at BIGINT NOT NULL, 
	ended_at BIGINT NOT NULL, 
	PRIMARY KEY (table_code)
)
 WITHOUT ROWID

;
INSERT INTO "tries" VALUES('16e2d87034cdd65038ad29c9',NULL,'pyramid','',2,'ended',0,28,0,1275,1,2,66,67000,0,1798762405792,1798762472792);
INSERT INTO "tries" VALUES('331b3abf5f1391876128b222','2','pyramid','',1819850096,'won',23,28,2,340,0,1,40,40000,1,1798762432791,1798762472791);
INSERT INTO "tries" VALUES('e485f4628c53612e11706492',NULL,'pyramid','',2,'playing',0,28,0,1275,1,2,66,68000,1,1798762404792,1798762472792);
CREATE UNIQUE INDEX ix_accounts_username_key ON accounts (username_key);
CREATE INDEX ix_chat_at ON chat (at);
CREATE INDEX ix_deal_pool_choice ON deal_pool (game, grade);
CREATE INDEX ix_members_shelf ON members (shelf, player_id);
CREATE INDEX ix_players_active_at ON players (active_at);
CREATE INDEX ix_sessions_player_id ON sessions (player_id);
CREATE INDEX ix_tables_due_at ON tables (due_at);
CREATE INDEX ix_members_player ON members (player_id, current, active_at);
CREATE INDEX ix_results_daily ON results (daily, game, ranked, score, score_ms, moves);
CREATE INDEX ix_tables_shared ON tables (code, created_at, kind) WHERE kind <> 'solo';
CREATE INDEX ix_members_recording ON members (recording) WHERE recording IS NOT NULL;
CREATE INDEX ix_ratings_listed ON ratings (listed, mu);
CREATE INDEX ix_recordings_created_at ON recordings (created_at);
CREATE INDEX ix_recordings_player_id ON recordings (player_id);
CREATE INDEX ix_results_ended ON results (ended_at);
CREATE INDEX ix_reports_subject ON reports (subject);
CREATE INDEX ix_reports_player_id ON reports (player_id);
CREATE INDEX ix_reports_at ON reports (at);
CREATE INDEX ix_reports_reporter_id ON reports (reporter_id);
CREATE INDEX ix_report_lines_player_id ON report_lines (player_id);
CREATE INDEX ix_acts_until ON acts (until);
CREATE INDEX ix_acts_subject ON acts (subject);
CREATE INDEX ix_acts_table_code ON acts (table_code);
CREATE INDEX ix_acts_player_id ON acts (player_id);
CREATE INDEX ix_acts_at ON acts (at);
CREATE INDEX ix_members_replies_to ON members (replies_to) WHERE replies_to IS NOT NULL;
COMMIT;
