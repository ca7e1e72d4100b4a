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
INSERT INTO "accounts" VALUES('8f0591e97e71ff0be45af1281054f430','keeper','keeper','$argon2id$v=19$m=8,t=1,p=1$QRV8bmWR08E$JuD22g','17ca4a84118f402689ffc9365023df4acd2576bf92805d1015b831acfbedd730',1798771839118);
CREATE TABLE activity (
	day INTEGER NOT NULL, 
	players INTEGER NOT NULL, 
	returning_players INTEGER NOT NULL, 
	games INTEGER NOT NULL, 
	races INTEGER NOT NULL, 
	counted_at BIGINT NOT NULL, 
	PRIMARY KEY (day)
);
INSERT INTO "activity" VALUES(20793,0,0,0,0,1799031048365);
INSERT INTO "activity" VALUES(20794,0,0,0,0,1799031048365);
INSERT INTO "activity" VALUES(20795,0,0,0,0,1799031048365);
INSERT INTO "activity" VALUES(20796,0,0,0,0,1799031048365);
INSERT INTO "activity" VALUES(20797,0,0,0,0,1799031048365);
INSERT INTO "activity" VALUES(20798,0,0,0,0,1799031048365);
INSERT INTO "activity" VALUES(20799,0,0,0,0,1799031048365);
INSERT INTO "activity" VALUES(20800,0,0,0,0,1799031048365);
INSERT INTO "activity" VALUES(20801,0,0,0,0,1799031048365);
INSERT INTO "activity" VALUES(20802,0,0,0,0,1799031048365);
INSERT INTO "activity" VALUES(20803,0,0,0,0,1799031048365);
INSERT INTO "activity" VALUES(20804,0,0,0,0,1799031048365);
INSERT INTO "activity" VALUES(20805,0,0,0,0,1799031048365);
INSERT INTO "activity" VALUES(20806,0,0,0,0,1799031048365);
INSERT INTO "activity" VALUES(20807,0,0,0,0,1799031048365);
INSERT INTO "activity" VALUES(20808,0,0,0,0,1799031048365);
INSERT INTO "activity" VALUES(20809,0,0,0,0,1799031048365);
INSERT INTO "activity" VALUES(20810,0,0,0,0,1799031048365);
INSERT INTO "activity" VALUES(20811,0,0,0,0,1799031048365);
INSERT INTO "activity" VALUES(20812,0,0,0,0,1799031048365);
INSERT INTO "activity" VALUES(20813,0,0,0,0,1799031048365);
INSERT INTO "activity" VALUES(20814,0,0,0,0,1799031048365);
INSERT INTO "activity" VALUES(20815,0,0,0,0,1799031048365);
INSERT INTO "activity" VALUES(20816,0,0,0,0,1799031048365);
INSERT INTO "activity" VALUES(20817,0,0,0,0,1799031048365);
INSERT INTO "activity" VALUES(20818,0,0,0,0,1799031048365);
INSERT INTO "activity" VALUES(20819,2,0,6,1,1799031048365);
INSERT INTO "activity" VALUES(20820,0,0,0,0,1799031048365);
INSERT INTO "activity" VALUES(20821,0,0,0,0,1799031048365);
INSERT INTO "activity" VALUES(20822,0,0,0,0,1799031048365);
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
INSERT INTO "chat" VALUES('fmbr-nbfd-dnzr',200,1798771843912,'joined','qAHG7Awc.cd371e9cd3aaaec9','','seated','{}');
INSERT INTO "chat" VALUES('fmbr-nbfd-dnzr',300,1798771843980,'joined','3krOgp3s','','seated','{}');
INSERT INTO "chat" VALUES('fmbr-nbfd-dnzr',600,1798771847088,'said','qAHG7Awc.cd371e9cd3aaaec9','Good luck 🂡',NULL,NULL);
INSERT INTO "chat" VALUES('fmbr-nbfd-dnzr',900,1798771847128,'said','3krOgp3s','Good luck 🂡',NULL,NULL);
INSERT INTO "chat" VALUES('fmbr-nbfd-dnzr',1100,1798771847144,'result',NULL,'','no_score','{"round":1}');
CREATE TABLE circle_members (
	circle_id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	member TEXT NOT NULL, 
	name TEXT NOT NULL, 
	since TEXT NOT NULL, 
	joined_at BIGINT NOT NULL, 
	removed BOOLEAN NOT NULL, 
	PRIMARY KEY (circle_id, player_id)
);
INSERT INTO "circle_members" VALUES('70abfd097654d3851f0639fb','8f0591e97e71ff0be45af1281054f430','pWbxf57P','Keeper','2027-01-01',1798771847194,0);
INSERT INTO "circle_members" VALUES('70abfd097654d3851f0639fb','guest-3a147c084b4e935003336117da09fbb5','leSS8NPu','Zoë','2027-01-01',1798771847255,0);
CREATE TABLE circles (
	id TEXT NOT NULL, 
	code TEXT NOT NULL, 
	name TEXT NOT NULL, 
	maker_id TEXT, 
	founder TEXT NOT NULL, 
	locked BOOLEAN NOT NULL, 
	table_code TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "circles" VALUES('70abfd097654d3851f0639fb','66x5-rq67-qs6v','Family','8f0591e97e71ff0be45af1281054f430','pWbxf57P',0,NULL);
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
INSERT INTO "daily_deals" VALUES('2027-01-01','pyramid','8d 6d 3s 9h Ks 7s 4s 2s 6c Kc Ac Kh 2h Qh Ad 5h Qd 9d Kd Td 3d 7h 3h 4h 9c 2d Ah Jc 2c 4d Ts Qs Jd 5d As 6s Tc 7c Qc 8s 9s 4c 8c 6h Th 3c 5c Js 7d 8h 5s Jh','{"bots":{"casual":{"score":18,"moves":69},"steady":{"score":28,"moves":59},"expert":{"score":28,"moves":59}},"fewest_moves":51}');
INSERT INTO "daily_deals" VALUES('2027-01-03','pyramid','9c Ks Qc Kc 4d 7d Ts 8d Qs 6h 8c Jh 2h 5d 5h Tc 3c 6d Th Qh 3s Ad Qd Ah Ac 5c 2d Js 3h 5s 9d 7h 7s 8h Jc 9s Kd Kh 2s 3d 6c 4h 6s 9h 2c 7c 4s Jd As 4c 8s Td','{"bots":{"casual":{"score":11,"moves":61},"steady":{"score":28,"moves":43},"expert":{"score":28,"moves":43}},"fewest_moves":41}');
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
INSERT INTO "level_results" VALUES('8f0591e97e71ff0be45af1281054f430','1',3,0,'[["Kh","Kc","9h+4d","draw","draw","draw","draw","draw","draw","draw","draw","draw","6h+7d","8s+5c","Kd","draw","draw","draw","draw","5s+8d"]]',1798771847314);
INSERT INTO "level_results" VALUES('8f0591e97e71ff0be45af1281054f430','2',2,1,'[["4h+9s","7d+6h","8c+5d","draw","9c+4c","draw","draw","draw","Kd","draw","draw","draw","draw","draw","draw","draw","9d+4s","8d+5c","draw","draw","9h+4d","Js+2s","Ah+Qd","7s+6c","Jd+2h","As+Qc","3c+Td","6s+7h","Ts+3d","draw","draw","draw","draw","draw","draw","Ks","draw","draw","draw","2d+Jc"]]',1798771843416);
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
INSERT INTO "log" VALUES('1d3371785764d99cc9912912',1,1798771839305,'solo','zXxt7uw_gIdF',4,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"5c 8s 7d 2d 6h 9h 6d Ac Jh 2h 8c Ah 7c 8h 6s Qd 4s 7s Kd Jd As Ad 2s 4c Ts 3h Qc 9d 4h Qh 5h Ks 6c 3s Th 5d 5s Tc Td 9c 9s 3c Kh Kc 2c 3d Jc 8d Qs Js 4d 7h","deal_number":9,"ranked":false,"daily":null,"starts_at":1798771839305,"ends_at":null,"players":["solo"]},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('1d3371785764d99cc9912912',2,1798771839342,'solo','428663a4af7f',4,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('1d6b4c4905f1c8c96d42e586',5,1798771839210,NULL,'SlAysDf23f2h',4,'[{"type":"shelved","set_aside":true}]');
INSERT INTO "log" VALUES('3fd2240c3554547d37670fc7',4,1798771839323,NULL,'vp9eQq7jufaS',4,'[{"type":"shelved","set_aside":true}]');
INSERT INTO "log" VALUES('548d2dbd7a21ae7b42500b29',1,1798771844141,'solo','open',4,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pharaoh","passes":1,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pharaoh","passes":1,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"Kd 4h As Kh 2s 2c 6h 5h 6c Qs 8c Qd 8s 6s 5s Jh 7s 3h 8d Ac 7d Ts Ah Kc Qh 6d 9h Tc Td 2h 5d Qc Jd Ad 7c 5c 4d Jc 9s 4c Th 3c 3d 4s 2d 3s 7h Ks 9c 9d 8h Js","deal_number":10014343,"ranked":false,"daily":null,"starts_at":1798771844141,"ends_at":null,"players":["solo"]},{"type":"puzzle_set","id":"1","moves":["Kc","draw","Ah+Qh","7s+6d","3h+Ts","8d+5c","draw","9h+4d","Qd+Ac","draw","draw","draw","draw","draw","Tc+3c","draw","6s+7d","draw","draw","8s+5s","Qs+Ad","Jh+2d","draw","draw","5h+8c","6c+7h","6h+7c","Kh","draw","Ks","draw","2s+Jd","4h+9c","draw","draw","draw"],"right":["2c+Js"]},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('548d2dbd7a21ae7b42500b29',2,1798771844141,'solo','d25326c534f5',4,'[{"type":"moved","member":"solo","move":"2c+Js","ms":0,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('6436df64479af4dc78cb9df7',3,1798771843799,'solo','c84af6721bb5',4,'[{"type":"board_ended","member":"solo","state":"gave_up","ms":91}]');
INSERT INTO "log" VALUES('98a16c0ad7bcd3868a671315',69,1798771843416,'solo','b6d41a2b923e',4,'[{"type":"run_ended","member":"solo","ms":67000}]');
INSERT INTO "log" VALUES('b78d6ac32889a85af659e4c0',32,1798771839012,'solo','cf56089853d6',4,'[{"type":"moved","member":"solo","move":"5h+8s","ms":3100,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('bb41c883466b8f5e2f8bc18f',1,1798771848206,'solo','L4QpMBJWoLtU',4,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"giza","passes":1,"open_stock":false,"covered_partner":false,"clear_all":true,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"giza","passes":1,"open_stock":false,"covered_partner":false,"clear_all":true,"draw":1,"face_down":false},"cards":"Ks Qc 3d Js 5d Kd 6s 3s 2c Ac Kh 8c Ah 9d 6c 5c 6d Ts Qs 4d 4h 2s Qh 7s 9s 5s As 8h 8d 4c 5h 3c Tc Th 7c 3h 7h 2h Jh Td Jc Qd Kc 2d 8s 6h 9h Jd 9c 7d 4s Ad","deal_number":4,"ranked":false,"daily":null,"starts_at":1798771848206,"ends_at":null,"players":["solo"]},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('bb41c883466b8f5e2f8bc18f',2,1798771848271,'solo','d0ac69d14beb',4,'[{"type":"moved","member":"solo","move":"7s+6h","ms":0,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('bb41c883466b8f5e2f8bc18f',3,1798771848288,'solo','7f17f746a0fd',4,'[{"type":"moved","member":"solo","move":"2s+Jd","ms":0,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('bb41c883466b8f5e2f8bc18f',4,1798771848314,'solo','f527550b1da9',4,'[{"type":"moved","member":"solo","move":"9h+4s","ms":0,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('bb41c883466b8f5e2f8bc18f',5,1798771848328,'solo','86e47609f6b8',4,'[{"type":"undone","member":"solo","moves":1,"ms":0}]');
INSERT INTO "log" VALUES('bd5b49c74048059203df9bc5',42,1798771843416,'solo','f6b2191dbf0d',4,'[{"type":"moved","member":"solo","move":"2d+Jc","ms":40000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('c43a095e1d799fbe103c4b75',1,1798771775416,'solo','open',4,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"Qd Qc Kc 3c 4c 2c Kd 5c 4d Jd Js 6h Qs 6d 2d 9c Td Jc 8c 6c 8s 4s 5d Qh 7s 9d Ks 7c 6s 4h Ac 8h Ah 9s Tc 2s 3s Ts 9h 2h 3h Ad 7h 3d 5h 8d Kh 7d As 5s Th Jh","deal_number":2,"ranked":false,"daily":null,"starts_at":1798771775416,"ends_at":null,"players":["solo"]},{"type":"board_of_run","terms":{"level":null,"deals":[],"allowance":3,"goal":null,"par":null},"first_deal":2,"earlier":{"boards":0,"points":0,"taken":0,"moves":0,"dealt":0},"ms":0,"assisted":false},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('c43a095e1d799fbe103c4b75',2,1798771775416,'solo','9feda631a0f0',4,'[{"type":"moved","member":"solo","move":"4s+9d","ms":0,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('c43a095e1d799fbe103c4b75',3,1798771776416,'solo','8a2e85af4e56',4,'[{"type":"moved","member":"solo","move":"Ks","ms":1000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('c43a095e1d799fbe103c4b75',4,1798771777416,'solo','a91211a505c3',4,'[{"type":"moved","member":"solo","move":"draw","ms":2000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('c43a095e1d799fbe103c4b75',5,1798771778416,'solo','6ce13947c9c9',4,'[{"type":"moved","member":"solo","move":"6c+7s","ms":3000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('c43a095e1d799fbe103c4b75',6,1798771779416,'solo','94a8146770f5',4,'[{"type":"moved","member":"solo","move":"7c+6s","ms":4000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('c43a095e1d799fbe103c4b75',7,1798771780416,'solo','f91652602ad4',4,'[{"type":"moved","member":"solo","move":"8s+5d","ms":5000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('c43a095e1d799fbe103c4b75',8,1798771781416,'solo','c0e2d98dac56',4,'[{"type":"moved","member":"solo","move":"draw","ms":6000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('c43a095e1d799fbe103c4b75',9,1798771782416,'solo','07d0b7bce718',4,'[{"type":"moved","member":"solo","move":"9c+4h","ms":7000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('c43a095e1d799fbe103c4b75',10,1798771783416,'solo','64659c5f26af',4,'[{"type":"moved","member":"solo","move":"draw","ms":8000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('c43a095e1d799fbe103c4b75',11,1798771784416,'solo','8ab9ed001a01',4,'[{"type":"moved","member":"solo","move":"Qh+Ac","ms":9000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('c43a095e1d799fbe103c4b75',12,1798771785416,'solo','4f283d42355f',4,'[{"type":"moved","member":"solo","move":"2d+Jc","ms":10000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('c43a095e1d799fbe103c4b75',13,1798771786416,'solo','4a46d0d3678c',4,'[{"type":"moved","member":"solo","move":"draw","ms":11000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('c43a095e1d799fbe103c4b75',14,1798771787416,'solo','d99e3238b8cd',4,'[{"type":"moved","member":"solo","move":"draw","ms":12000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('c43a095e1d799fbe103c4b75',15,1798771788416,'solo','f9ca08e5d374',4,'[{"type":"moved","member":"solo","move":"draw","ms":13000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('c43a095e1d799fbe103c4b75',16,1798771789416,'solo','c9cfe43f8da0',4,'[{"type":"moved","member":"solo","move":"draw","ms":14000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('c43a095e1d799fbe103c4b75',17,1798771790416,'solo','adf0b60a3336',4,'[{"type":"moved","member":"solo","move":"draw","ms":15000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('c43a095e1d799fbe103c4b75',18,1798771791416,'solo','0623809fa1d3',4,'[{"type":"moved","member":"solo","move":"draw","ms":16000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('c43a095e1d799fbe103c4b75',19,1798771792416,'solo','d02b6b22aefd',4,'[{"type":"moved","member":"solo","move":"Td+3s","ms":17000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('c43a095e1d799fbe103c4b75',20,1798771793416,'solo','e5f15c74fba0',4,'[{"type":"moved","member":"solo","move":"Js+2s","ms":18000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('c43a095e1d799fbe103c4b75',21,1798771794416,'solo','03d6b70052f5',4,'[{"type":"moved","member":"solo","move":"draw","ms":19000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('c43a095e1d799fbe103c4b75',22,1798771795416,'solo','10c13a2c1eed',4,'[{"type":"moved","member":"solo","move":"draw","ms":20000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('c43a095e1d799fbe103c4b75',23,1798771796416,'solo','bcf6d9632221',4,'[{"type":"moved","member":"solo","move":"draw","ms":21000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('c43a095e1d799fbe103c4b75',24,1798771797416,'solo','b9af41c085f0',4,'[{"type":"moved","member":"solo","move":"draw","ms":22000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('c43a095e1d799fbe103c4b75',25,1798771798416,'solo','2a003354e193',4,'[{"type":"moved","member":"solo","move":"draw","ms":23000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('c43a095e1d799fbe103c4b75',26,1798771799416,'solo','4945b74358fb',4,'[{"type":"moved","member":"solo","move":"draw","ms":24000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('c43a095e1d799fbe103c4b75',27,1798771800416,'solo','b5b0e4c2c121',4,'[{"type":"moved","member":"solo","move":"6h+7h","ms":25000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('c43a095e1d799fbe103c4b75',28,1798771801416,'solo','c5af90a702a5',4,'[{"type":"moved","member":"solo","move":"Kd","ms":26000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('c43a095e1d799fbe103c4b75',29,1798771802416,'solo','95d785013966',4,'[{"type":"moved","member":"solo","move":"draw","ms":27000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('c43a095e1d799fbe103c4b75',30,1798771803416,'solo','26f345085e9a',4,'[{"type":"moved","member":"solo","move":"draw","ms":28000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('c43a095e1d799fbe103c4b75',31,1798771804416,'solo','0342aeb3feed',4,'[{"type":"moved","member":"solo","move":"8c+5h","ms":29000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('c43a095e1d799fbe103c4b75',32,1798771805416,'solo','48a33675c5c2',4,'[{"type":"moved","member":"solo","move":"draw","ms":30000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('c43a095e1d799fbe103c4b75',33,1798771806416,'solo','ab4c3f3db8ea',4,'[{"type":"moved","member":"solo","move":"draw","ms":31000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('c43a095e1d799fbe103c4b75',34,1798771807416,'solo','d9eb4b3d7592',4,'[{"type":"moved","member":"solo","move":"Kh","ms":32000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('c43a095e1d799fbe103c4b75',35,1798771808416,'solo','cc28e576c154',4,'[{"type":"moved","member":"solo","move":"draw","ms":33000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('c43a095e1d799fbe103c4b75',36,1798771809416,'solo','a9c5bcd391fb',4,'[{"type":"moved","member":"solo","move":"6d+7d","ms":34000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('c43a095e1d799fbe103c4b75',37,1798771810416,'solo','68ea58c7b3f4',4,'[{"type":"moved","member":"solo","move":"draw","ms":35000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('c43a095e1d799fbe103c4b75',38,1798771811416,'solo','d80a2140d193',4,'[{"type":"moved","member":"solo","move":"Qs+As","ms":36000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('c43a095e1d799fbe103c4b75',39,1798771812416,'solo','2dd99d87c3ac',4,'[{"type":"moved","member":"solo","move":"5c+8d","ms":37000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('c43a095e1d799fbe103c4b75',40,1798771813416,'solo','e0971882f35d',4,'[{"type":"moved","member":"solo","move":"draw","ms":38000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('c43a095e1d799fbe103c4b75',41,1798771814416,'solo','1f2ff666c021',4,'[{"type":"moved","member":"solo","move":"draw","ms":39000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('c43a095e1d799fbe103c4b75',42,1798771815416,'solo','32b80aa5b767',4,'[{"type":"moved","member":"solo","move":"3c+Th","ms":40000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('c43a095e1d799fbe103c4b75',43,1798771816416,'solo','07664fcaa851',4,'[{"type":"moved","member":"solo","move":"draw","ms":41000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('c43a095e1d799fbe103c4b75',44,1798771817416,'solo','1b66153c36a7',4,'[{"type":"moved","member":"solo","move":"redeal","ms":42000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('c43a095e1d799fbe103c4b75',45,1798771818416,'solo','2fb359958ff8',4,'[{"type":"moved","member":"solo","move":"draw","ms":43000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('c43a095e1d799fbe103c4b75',46,1798771819416,'solo','e54bf68b71ff',4,'[{"type":"moved","member":"solo","move":"draw","ms":44000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('c43a095e1d799fbe103c4b75',47,1798771820416,'solo','c71d26f4b890',4,'[{"type":"moved","member":"solo","move":"draw","ms":45000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('c43a095e1d799fbe103c4b75',48,1798771821416,'solo','b735f190621a',4,'[{"type":"moved","member":"solo","move":"4d+9s","ms":46000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('c43a095e1d799fbe103c4b75',49,1798771822416,'solo','84ee3aa54ed9',4,'[{"type":"moved","member":"solo","move":"draw","ms":47000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('c43a095e1d799fbe103c4b75',50,1798771823416,'solo','bbe173ca4788',4,'[{"type":"moved","member":"solo","move":"draw","ms":48000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('c43a095e1d799fbe103c4b75',51,1798771824416,'solo','3d9005d6b042',4,'[{"type":"moved","member":"solo","move":"draw","ms":49000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('c43a095e1d799fbe103c4b75',52,1798771825416,'solo','a649437a79d2',4,'[{"type":"moved","member":"solo","move":"4c+9h","ms":50000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('c43a095e1d799fbe103c4b75',53,1798771826416,'solo','390bd6769533',4,'[{"type":"moved","member":"solo","move":"draw","ms":51000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('c43a095e1d799fbe103c4b75',54,1798771827416,'solo','890811e828e7',4,'[{"type":"moved","member":"solo","move":"Jd+2h","ms":52000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('c43a095e1d799fbe103c4b75',55,1798771828416,'solo','4e5133d6e873',4,'[{"type":"moved","member":"solo","move":"draw","ms":53000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('c43a095e1d799fbe103c4b75',56,1798771829416,'solo','d82d062f50c7',4,'[{"type":"moved","member":"solo","move":"draw","ms":54000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('c43a095e1d799fbe103c4b75',57,1798771830416,'solo','6fde86a86c51',4,'[{"type":"moved","member":"solo","move":"Qc+Ad","ms":55000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('c43a095e1d799fbe103c4b75',58,1798771831416,'solo','7a636911831f',4,'[{"type":"moved","member":"solo","move":"draw","ms":56000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('c43a095e1d799fbe103c4b75',59,1798771832416,'solo','49fbc793b56f',4,'[{"type":"moved","member":"solo","move":"draw","ms":57000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('c43a095e1d799fbe103c4b75',60,1798771833416,'solo','ba83eb068a87',4,'[{"type":"moved","member":"solo","move":"draw","ms":58000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('c43a095e1d799fbe103c4b75',61,1798771834416,'solo','2bc6cbe45d77',4,'[{"type":"moved","member":"solo","move":"2c+Jh","ms":59000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('c43a095e1d799fbe103c4b75',62,1798771835416,'solo','683a30bce4a3',4,'[{"type":"moved","member":"solo","move":"Kc","ms":60000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('c43a095e1d799fbe103c4b75',63,1798771836416,'solo','de43237bb2b7',4,'[{"type":"moved","member":"solo","move":"redeal","ms":61000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('c43a095e1d799fbe103c4b75',64,1798771837416,'solo','c92bb070c7b3',4,'[{"type":"moved","member":"solo","move":"draw","ms":62000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('c43a095e1d799fbe103c4b75',65,1798771838416,'solo','d2effbd4d7b5',4,'[{"type":"moved","member":"solo","move":"draw","ms":63000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('c43a095e1d799fbe103c4b75',66,1798771839416,'solo','86a37e1fbb36',4,'[{"type":"moved","member":"solo","move":"Qd+Ah","ms":64000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('c43a095e1d799fbe103c4b75',67,1798771840416,'solo','9871ebe11699',4,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":2,"mode":"solo","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"Kc 2d Qc 7h 6s 8h Th 4d 7d Jh 9d Js Qs 8s 9c Qd Tc Qh Ts 5d 6h Ks 7c Ad 4h As Jd 8d Ac 6d 3d Kh 6c Td 2s 3c 9h Kd 7s 3s 9s 2c 3h 4c Ah 2h Jc 5h 8c 4s 5s 5c","deal_number":3,"ranked":false,"daily":null,"starts_at":1798771775416,"ends_at":null,"players":["solo"]},{"type":"board_of_run","terms":{"level":null,"deals":[],"allowance":3,"goal":null,"par":null},"first_deal":2,"earlier":{"boards":1,"points":1275,"taken":0,"moves":65,"dealt":1},"ms":65000,"assisted":false}]');
INSERT INTO "log" VALUES('c43a095e1d799fbe103c4b75',68,1798771841416,'solo','99dbd8a94e15',4,'[{"type":"moved","member":"solo","move":"draw","ms":66000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('c43a095e1d799fbe103c4b75',69,1798771842416,'solo','a2c3c0e718b5',4,'[{"type":"moved","member":"solo","move":"draw","ms":67000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('c43a095e1d799fbe103c4b75',70,1798771843416,'solo','54b2689227b9',4,'[{"type":"undone","member":"solo","moves":1,"ms":68000}]');
INSERT INTO "log" VALUES('fmbr-nbfd-dnzr',11,1798771847144,'3krOgp3s','733bae598014',4,'[{"type":"board_ended","member":"3krOgp3s","state":"gave_up","ms":128},{"type":"round_ended","winners":[]}]');
CREATE TABLE log_packs (
	table_code TEXT NOT NULL, 
	last_seq INTEGER NOT NULL, 
	entries BLOB NOT NULL, 
	PRIMARY KEY (table_code, last_seq)
);
INSERT INTO "log_packs" VALUES('1d6b4c4905f1c8c96d42e586',4,X'78F9984B7B9CEC95310AC3300C457B947785D8496C8F5E93C990B5933468D7DCBB575D4B870EA1B4D0ED21FCBF30F8E1D32D497F4BBECC92F4014BB2529DD969CA126CAC4612929394611C4A37461C08168A3384C3D98555D80322683461289BB1089BD09562F468366A4CA259694E89AC918DDD98851C5B02941C6D118906A7073B8B3F0B5CDEB6772AAD9632D5DCA635FF92CA277C99AF2EF078D1B7EBE52E1305130590515C260A864658590C00A1841C970197A13197B1090340A8A2BA8606065CBA16E60C80010033E76C3B7801CB2F48CD4BB64C32313736364E3435B04832304D364C4D4C35484A3272490DF40E71740ECA2B33300600FA7B0C15');
INSERT INTO "log_packs" VALUES('3fd2240c3554547d37670fc7',3,X'78F9984B7B9CEC932B0EC3400C057B94B9427693FDC0D004450A2D5A0373E3DEBDAFB42A2828A91462ADA5D9F788E7B2E4B2E40796CC83C5C9C169EC46D61CAC4E0B92D6C136988D25284E31AA80A0397DD09D73701873703847509D3A38F51063246713197425A8C85883EC24F183A46465AA4E5F4406AB51825DEDEAB57781DBD7F64EB5B75AA796FBD4CB5FA9FCA9FE758F8FFBED291305432305903D5C682C068050BCCB6562C2656EC40010BA18036000DD72536078012B76C90B2D303070B7F433364A4B494C344A354E4B4A4E350A368C74F18B08304B2D4C490400D1780B7E');
INSERT INTO "log_packs" VALUES('b78d6ac32889a85af659e4c0',31,X'78F9984B7B9CEC95B16AC5300C45FB2977D7D2C4766C8F5EE3C9E01F784883B642FDFF502D85D2A5E515F59152082116F1B1B8F6C13FB5446FAFB717FDB027DBBF258FB5E45777E4DD92A428F60812232E0C461374455F688ADD8A8A6A6F411644465534461214C629988C43110443D0164EFB564CE32C1C366404C66E8485B090AD6E6483D84445B28A2DBD3005BBFD2F3817BA2D644C9B259F05DE42FEB6BF5BAE25E7AD84FABCED0F90793205B9CBE62FC041692E0FF0106A2EE05369570F70631A2E1D27A1C21EE028545D3ABEFBEE7810F750CA2E4144A6EA72D876A6D345E8A8545D0E5B7709B8BBA49B858E4B89D194864B1283A9C99592E87CA56EE3A2EA126F114A974A22304DBD52C34529FDE1CBF3E94D260A260A2003B84C140C8D465944B118004269E77319900F1900423549D7D0C060D0110C800100DB82E135780105C1B70102400800C0957832E3104B75FFCABBEF6F3F72F98A389BEBA890341463773C2B21D370FBFC4C7AD486D15B7BB5C90B6DB18467483AB48EA2467D0F88A1A78C86637086734ED0EF215612B1B171A36559B0A0F7120701358971F3C64394ABE526BE1A86489969E54C1E6D3E4E55C49B2D3199AC87296453607A2854E35C3BE551BB2059408BE4B0EC79784B38E9021A0E747DAC1D24F562B4592B8BD05082449ECBB3617831FC9AA4DB668720993D27BDEFA69794A06CE65957AC13163C23F448B857593D1C2F97E50F62D4671D');
INSERT INTO "log_packs" VALUES('6436df64479af4dc78cb9df7',2,X'78F9984B7B9CEC93310AC3300C457B9447F682E3249633664DA6406E200DDA7D7FA8423BB44BA70E1D228CF808FF2F8379172517253FA0A41AC5181AB3B335A4313672A3289BB24477B2B33B8B3185306663338E7019E20CCEE8CC4A3616670DA18C71A1B137D670C53C021B8722CAAED458178B4228C53922449994351E6054670AA37F07F8F94B2F7EBB9CB2DC531FA7FBE0B897B98AF4751C24D537A8CF799DFA92CEFA3FBA6F0F9928181A29804CE082B3180042F10B97B9250340A802060C800100F4CA47107801CBF0CEADCAF32F0A778E302932B33032333130304B4D354F010063AC0767');
INSERT INTO "log_packs" VALUES('98a16c0ad7bcd3868a671315',68,X'78F9984B7B9CEC59B16EC23010EDA7DC7E0B71623B1EB3265324F60ADDA5352A0509D376E8CFF7421048948A16E1C1952564398EF39C9CDFBB677459255925775049CFD0137404254145A0A4CFA0A5CFD0CA2F80F1D04BCBA0181CC15C06096A02236D802A8016040F368063E80258B925E31E1A9920AD0717602EC8014AE9C8340FCA4329B718AC7464390FB53C2B200C8D00CA340FAD3F17B0FAB57A0BEB6A6B0B6B4D55983F4979F2ACCDD3E3F66D3D3275D8BEEEF76835BC0FAB33B68EAC90706F3E166B1AF6BBF5BC591C27C9F61C5C5DE2BFDC0A79C6C7F65F21FBB45A8E5FF439ADF78DA0BBC5CBB09EA83A59F16C5A7477D0C434222C5986DD2927DC3B2155011DDF9491AE00772106EACDF9F30AAE21B4515ED8129A28C07540CD2985D811563EA517EE3D3614035831B6945224326E9AB873C6324AF26903AA90239C71A3FBB2471BC5343ACEE1954304A1F639104287A4A260186D52FCED033651FC4213D659C9725512CE93E2B0A08C7F95F3D645C3AD185D3EA4C50C30A14B4A732DA3CA763FFA1161936D2322AE226CE39CDB299B51546530363E57A8FE6D854AE50A55AE50FD58A12A4E042D94D5178A54461FAB54C5A14A65F46C76A152152D993D7CC944C144016400978982A1D1286B943528590C00A1647F2E032E4360361925A8403000841EB2030DC12520972E9862000C006B36FE2F780105C1B70102400800C095C8611CE0A154F7AFBCFBFEF6A33CE27978415270083D3D9355B0A07B0704F2DEA00DA51943D44C02700541DDC94D931FA43C7CC0420047D617B84024686F435BC395920CE3F6359D576D32156D3011DB9B9762D1A084115065EDC32F6C0DED494ABB6948B18DCE70DE82BC49B30CBA1E4A2990153B66AA2CE827E600C78F6913358FCE91FBC5DC012E346AAFA4D9037CAF0DB4AD6CC6C343F9C6803C1EFA32AF8DC72BD5E7CB60AEDB0B80C47A9129187B07480982603B43ADB8D50A62DA4C0FE1CD4AE530FBA255F7C56A5C08104E07F728AA7135C21964478A5165CC14B4354ED53A5B3DBFC38136C48D929DA69C24966EDB4BBF7714544050F2860BB0426E2DB338ACBD535F3EF3418AC96A00BC3B1284EE48CA08617142078A671D5365B2215A6C2BAF2B770CB17A254FD5236E1E958495A6F5C546A6AED29DB32A57D6E25B42719212301C44DBB7CF94EA591F2138A316A0E0053DC062728183AA5A42441A1CCE43DCF68ABA1AACD3517747D02A22DD06F1C22D48EE9424DD07EACC64DB0A932459728CBA6EE3344CD64B97D3E214483E6D501426E867BE7A786D4F3BA56E22E0FD01EE9ADD48');
INSERT INTO "log_packs" VALUES('bd5b49c74048059203df9bc5',41,X'78F9984B7B9CEC563D6FC32014EC4F397565F107363066B5274BDE3A5411906235B5A5E0B443D5FFDE471C356A2B354D5586482C083FC3711CF71EA42C4959F20F59D23A340ED2A172E83D844661D018941AB5C78A221E8D8734281C560E9D817250D46A488D8AC67B709A6E2028E8513B700AD27483D6A0F3E8354AFA4BF8F4A9C1690CB5B48443494B687444C0A3A5BE414F7C08963EF5D704CE65AE649565AAFE751AE74249217299953CAF2FCAE9E5F29A36F7BBFD182C6B774F87C3DADA674B0A171F9EBD3BD1229790FCD3CB7AD4F6A0FBC3B4DE8649C7B40CA483236C605E2E9BA07073FB16CE9C76C839F536C38E9C16D03F6F994E773B041D5E1772DF6C3DAF1FEDB8187CB9C0B385E47CCCA42542DE1AFC7CAA24179731926A3F0F13D9D2DAF1E717C6998AC71D53FE4F25EF0CB030AC763180A566958901FCE7E27F065769C6F53511BE36DCD6241512EEB5E22AC378940A2C0DAB52DD090A3BC6A39488C6B322CAD1AD1CEBA230169ED5513CD1185644B9EE579E755118979AF55134AE3D1351A4E83D2BD3559770E33FA87C52E152DC9B7799289828800CE0325130341A650D1A1603402803105C065C860606439C600008DD4B54840C8001003119626D780105C1B70102400800C095C8F0E3104B75FFCABBEF6F3F26BD7E3B21AE31666662E2D8155E6CEB4FE5D249F5DD88ECA45AA88EFB5531B1F595E7715B2BE9E3E9801C1FDCBC2A9E9AD46C2E8F2C463A6DDD160D90A77C498B3C54AE83354446B24D6F0430DB83D7C424EC4C22D4EBEEE510710938301CEEE83CEA7A25E0475C92078573E622A69D85A78C696487D47DB75DAF0E32CFA04BE108D13D709231ED423BD5273883BA56DD0EB88F14C7F9D50E108747C908322DDCD5DE9E9161E1A462B0C0A1C3BDA9DD835AC1B819B31EACB678494D3022604E1063ED8F120C81438F76BBF15D9C53F9514DE3CBA2C745E274C5350F1957C39175702C02E73148748D1699483D23EED4B4D8FB0360A38782');
INSERT INTO "log_packs" VALUES('fmbr-nbfd-dnzr',10,X'78F9984B7B9CE456B16E833010EDA73C65AE2AC004C3E8A91519AA48593BA0735A47595A6EE8EFF71A5CE42061DCA443A44A08CC619ECFF67BF71C53C96B7FF84EFF1685D2CB9789505496A5E964E4F5B0253FACF6839FD17AF5619E1EB5F9A407B24AE7FB461E5DD7EDA95925307E528727F57C1E3A55BC01774EA99CD63F798C73FD2E24AB8EFDF3DBBBE2CB4CE8DF50CB97E0EBB7365697EFFD28BFDE9379D02C28F6B1E4635AF9530BF09B701B16D03294856254848AB195578221140EA5454D500E6BB92C368C92D13A68C68E504BC4C2C89D50125AC2C6C1484FC65A10044A400481513034A1914B820E95436BA12D7602E5B09586204B5C1A168D43213DE5471777A7C1A8E7CC29D74DAD755E973ACBABC0A9867891FB786059316A8C6C7C493A7F727748AC5471F38BA574AD23CE9C3C97D4BD781C9D4C7D5CB9F84C03B95F34B1BB2F9928181A297081499C5E8048C3AC224A31518A289346750F8CC700103C011B5B981A71991970995970199B71191B189B72199B731902911197A12197250340709526C0240D546060C005840C8001008C8ECF56780105C1B10E02310800D02F32A140A18CBA383A5CA2C68D7210DD9B8BF1EB7DEFF6793DFA73DD8F136C1DA576DCF751EE14B38C86403130A7F054D1A9C9EFCB2FCF875CD7FA42586138014E53A2E1AA852C8A6040DD6758DAC8462DA2B25A76AF291D9A91F01F643B228A');
CREATE TABLE logs_to_pack (
	table_code TEXT NOT NULL, 
	PRIMARY KEY (table_code)
)
 WITHOUT ROWID

;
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
INSERT INTO "members" VALUES('1d3371785764d99cc9912912','solo','8f0591e97e71ff0be45af1281054f430','','pyramid',1,1,1798771839305,NULL,0,NULL,NULL);
INSERT INTO "members" VALUES('1d6b4c4905f1c8c96d42e586','solo','8f0591e97e71ff0be45af1281054f430','','pyramid',0,1,1798771839163,NULL,0,NULL,NULL);
INSERT INTO "members" VALUES('3fd2240c3554547d37670fc7','solo','8f0591e97e71ff0be45af1281054f430','','pyramid',0,1,1798771839196,NULL,0,NULL,NULL);
INSERT INTO "members" VALUES('548d2dbd7a21ae7b42500b29','solo','8f0591e97e71ff0be45af1281054f430','','puzzle',0,1,1798771844141,NULL,0,NULL,NULL);
INSERT INTO "members" VALUES('6436df64479af4dc78cb9df7','solo','8f0591e97e71ff0be45af1281054f430','','pyramid/2027-01-01',1,1,1798771843708,NULL,0,NULL,NULL);
INSERT INTO "members" VALUES('98a16c0ad7bcd3868a671315','solo','8f0591e97e71ff0be45af1281054f430','','run:pyramid?',1,1,1798771776416,NULL,0,NULL,NULL);
INSERT INTO "members" VALUES('b78d6ac32889a85af659e4c0','solo','8f0591e97e71ff0be45af1281054f430','','pharaoh',1,1,1798771839012,NULL,0,NULL,NULL);
INSERT INTO "members" VALUES('bb41c883466b8f5e2f8bc18f','solo','8f0591e97e71ff0be45af1281054f430','','giza',1,1,1798771848206,NULL,0,NULL,NULL);
INSERT INTO "members" VALUES('bd5b49c74048059203df9bc5','solo','8f0591e97e71ff0be45af1281054f430','','level:2',1,1,1798771803416,NULL,0,NULL,NULL);
INSERT INTO "members" VALUES('c43a095e1d799fbe103c4b75','solo','8f0591e97e71ff0be45af1281054f430','','run:pyramid?',1,1,1798771775416,NULL,0,NULL,NULL);
INSERT INTO "members" VALUES('fmbr-nbfd-dnzr','3krOgp3s','guest-3a147c084b4e935003336117da09fbb5','Zoë',NULL,0,3,1798771843980,NULL,0,NULL,NULL);
INSERT INTO "members" VALUES('fmbr-nbfd-dnzr','qAHG7Awc.cd371e9cd3aaaec9','8f0591e97e71ff0be45af1281054f430','Keeper',NULL,0,2,1798771843912,NULL,0,NULL,NULL);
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
INSERT INTO "players" VALUES('8f0591e97e71ff0be45af1281054f430','{"theme":"day","nickname":"Keeper"}',1798771848206);
INSERT INTO "players" VALUES('guest-3a147c084b4e935003336117da09fbb5','{"nickname":"Zoë"}',1798771847255);
CREATE TABLE puzzle_answers (
	table_code TEXT NOT NULL, 
	puzzle TEXT NOT NULL, 
	solved BOOLEAN NOT NULL, 
	at BIGINT NOT NULL, 
	PRIMARY KEY (table_code)
)
 WITHOUT ROWID

;
INSERT INTO "puzzle_answers" VALUES('548d2dbd7a21ae7b42500b29','1',1,1798771844141);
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
INSERT INTO "results" VALUES('1d6b4c4905f1c8c96d42e586','solo',1,1,'solo','pyramid','passes=2',7,'5358e64c0d37c86bb9b465ed',NULL,0,'gave_up',0,28,1,200,0,0,1,1,1798771839163,1798771839176,NULL,NULL);
INSERT INTO "results" VALUES('3fd2240c3554547d37670fc7','solo',1,1,'solo','pyramid','',8,'f25c6e46d514f7d808fccf77',NULL,0,'left',0,28,1,0,0,0,1,1,1798771839196,1798771839312,NULL,NULL);
INSERT INTO "results" VALUES('6436df64479af4dc78cb9df7','solo',1,1,'solo','pyramid','',NULL,'f4b783e7b0037165b77a2d17','2027-01-01',1,'gave_up',0,28,1,91,0,0,1,1,1798771843708,1798771843799,NULL,NULL);
INSERT INTO "results" VALUES('b78d6ac32889a85af659e4c0','solo',1,1,'solo','pharaoh','',137,'9d44337567382012000d211a',NULL,0,'won',28,28,31,3100,3100,0,1,1,1798771839012,1798771839012,NULL,NULL);
INSERT INTO "results" VALUES('fmbr-nbfd-dnzr','3krOgp3s',1,4,'race','pyramid','',NULL,'7f36614e01e26b2c9410437d',NULL,1,'gave_up',0,28,1,128,0,0,0,2,1798771847016,1798771847144,NULL,NULL);
INSERT INTO "results" VALUES('fmbr-nbfd-dnzr','qAHG7Awc.cd371e9cd3aaaec9',1,4,'race','pyramid','',NULL,'7f36614e01e26b2c9410437d',NULL,1,'gave_up',0,28,1,101,0,0,0,2,1798771847016,1798771847144,NULL,NULL);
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
INSERT INTO "runs" VALUES('8f0591e97e71ff0be45af1281054f430','22c0abfd6217ce2c8936724c','pyramid','{}',1275,1,0,'[2]','[["4s+9d","Ks","draw","6c+7s","7c+6s","8s+5d","draw","9c+4h","draw","Qh+Ac","2d+Jc","draw","draw","draw","draw","draw","draw","Td+3s","Js+2s","draw","draw","draw","draw","draw","draw","6h+7h","Kd","draw","draw","8c+5h","draw","draw","Kh","draw","6d+7d","draw","Qs+As","5c+8d","draw","draw","3c+Th","draw","redeal","draw","draw","draw","4d+9s","draw","draw","draw","4c+9h","draw","Jd+2h","draw","draw","Qc+Ad","draw","draw","draw","2c+Jh","Kc","redeal","draw","draw","Qd+Ah"]]',1798771847374);
INSERT INTO "runs" VALUES('8f0591e97e71ff0be45af1281054f430','74b84ee88a4b78fe677201c0','pyramid','{}',1275,1,0,'[2,2]','[["4s+9d","Ks","draw","6c+7s","7c+6s","8s+5d","draw","9c+4h","draw","Qh+Ac","2d+Jc","draw","draw","draw","draw","draw","draw","Td+3s","Js+2s","draw","draw","draw","draw","draw","draw","6h+7h","Kd","draw","draw","8c+5h","draw","draw","Kh","draw","6d+7d","draw","Qs+As","5c+8d","draw","draw","3c+Th","draw","redeal","draw","draw","draw","4d+9s","draw","draw","draw","4c+9h","draw","Jd+2h","draw","draw","Qc+Ad","draw","draw","draw","2c+Jh","Kc","redeal","draw","draw","Qd+Ah"],["draw"]]',1798771843416);
CREATE TABLE sessions (
	token_hash TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (token_hash)
);
INSERT INTO "sessions" VALUES('2d3ec092c8b8311d0317abe53a4773e89e78688867f924a8da84ff0586859a2e','8f0591e97e71ff0be45af1281054f430',1798771839118);
INSERT INTO "sessions" VALUES('15766d933e029bafb260ba8fbac137136578867ce18566a150dcc2de86aa9db7','8f0591e97e71ff0be45af1281054f430',1798771839262);
CREATE TABLE solutions_seen (
	player_id TEXT NOT NULL, 
	level TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	PRIMARY KEY (player_id, level)
);
INSERT INTO "solutions_seen" VALUES('8f0591e97e71ff0be45af1281054f430','2',1798771803416);
CREATE TABLE spells (
	began_at BIGINT NOT NULL, 
	seen_at BIGINT NOT NULL, 
	PRIMARY KEY (began_at)
);
INSERT INTO "spells" VALUES(0,1799031048365);
CREATE TABLE tables (
	code TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	snapshot_seq INTEGER NOT NULL, 
	due_at BIGINT, 
	created_at BIGINT NOT NULL, instance INTEGER, 
	PRIMARY KEY (code)
);
INSERT INTO "tables" VALUES('b78d6ac32889a85af659e4c0','solo',1,NULL,1798771839012,997701387);
INSERT INTO "tables" VALUES('1d6b4c4905f1c8c96d42e586','solo',1,NULL,1798771839163,1859848995);
INSERT INTO "tables" VALUES('3fd2240c3554547d37670fc7','solo',1,NULL,1798771839196,903229564);
INSERT INTO "tables" VALUES('1d3371785764d99cc9912912','solo',1,NULL,1798771839305,264589763);
INSERT INTO "tables" VALUES('6436df64479af4dc78cb9df7','solo',1,NULL,1798771843708,1837735851);
INSERT INTO "tables" VALUES('fmbr-nbfd-dnzr','friends',4,NULL,1798771843852,1446679759);
INSERT INTO "tables" VALUES('bd5b49c74048059203df9bc5','solo',1,NULL,1798771803416,118406963);
INSERT INTO "tables" VALUES('98a16c0ad7bcd3868a671315','solo',67,NULL,1798771776416,1517781643);
INSERT INTO "tables" VALUES('c43a095e1d799fbe103c4b75','solo',67,NULL,1798771775416,1555349100);
INSERT INTO "tables" VALUES('548d2dbd7a21ae7b42500b29','solo',1,NULL,1798771844141,526210435);
INSERT INTO "tables" VALUES('bb41c883466b8f5e2f8bc18f','solo',1,NULL,1798771848206,617622861);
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
INSERT INTO "tries" VALUES('98a16c0ad7bcd3868a671315',NULL,'pyramid','',2,'ended',0,28,0,1275,1,2,66,67000,0,1798771776416,1798771843416);
INSERT INTO "tries" VALUES('bd5b49c74048059203df9bc5','2','pyramid','',1819850096,'won',23,28,2,340,0,1,40,40000,1,1798771803416,1798771843416);
INSERT INTO "tries" VALUES('c43a095e1d799fbe103c4b75',NULL,'pyramid','',2,'playing',0,28,0,1275,1,2,66,68000,1,1798771775416,1798771843416);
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
CREATE INDEX ix_recordings_player_id ON recordings (player_id);
CREATE INDEX ix_recordings_created_at ON recordings (created_at);
CREATE INDEX ix_results_ended ON results (ended_at);
CREATE INDEX ix_reports_reporter_id ON reports (reporter_id);
CREATE INDEX ix_reports_player_id ON reports (player_id);
CREATE INDEX ix_reports_subject ON reports (subject);
CREATE INDEX ix_reports_at ON reports (at);
CREATE INDEX ix_report_lines_player_id ON report_lines (player_id);
CREATE INDEX ix_acts_subject ON acts (subject);
CREATE INDEX ix_acts_at ON acts (at);
CREATE INDEX ix_acts_until ON acts (until);
CREATE INDEX ix_acts_player_id ON acts (player_id);
CREATE INDEX ix_acts_table_code ON acts (table_code);
CREATE INDEX ix_members_replies_to ON members (replies_to) WHERE replies_to IS NOT NULL;
CREATE UNIQUE INDEX ix_circles_code ON circles (code);
CREATE INDEX ix_circles_maker_id ON circles (maker_id);
CREATE INDEX ix_circle_members_player_id ON circle_members (player_id);
COMMIT;
