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
INSERT INTO "accounts" VALUES('797f7ffaf9368c9dce7a006465f0551f','keeper','keeper','$argon2id$v=19$m=8,t=1,p=1$njye9zM/K7o$kpkUrA','04b5a2bc4d1f9b788e9603cd2839f236e823758d8b57d97706e9a71a7f75162e',1798763337023);
CREATE TABLE activity (
	day INTEGER NOT NULL, 
	players INTEGER NOT NULL, 
	returning_players INTEGER NOT NULL, 
	games INTEGER NOT NULL, 
	races INTEGER NOT NULL, 
	counted_at BIGINT NOT NULL, 
	PRIMARY KEY (day)
);
INSERT INTO "activity" VALUES(20799,0,0,0,0,1799022556298);
INSERT INTO "activity" VALUES(20800,0,0,0,0,1799022556298);
INSERT INTO "activity" VALUES(20801,0,0,0,0,1799022556298);
INSERT INTO "activity" VALUES(20802,0,0,0,0,1799022556298);
INSERT INTO "activity" VALUES(20803,0,0,0,0,1799022556298);
INSERT INTO "activity" VALUES(20804,0,0,0,0,1799022556298);
INSERT INTO "activity" VALUES(20805,0,0,0,0,1799022556298);
INSERT INTO "activity" VALUES(20806,0,0,0,0,1799022556298);
INSERT INTO "activity" VALUES(20807,0,0,0,0,1799022556298);
INSERT INTO "activity" VALUES(20808,0,0,0,0,1799022556298);
INSERT INTO "activity" VALUES(20809,0,0,0,0,1799022556298);
INSERT INTO "activity" VALUES(20810,0,0,0,0,1799022556298);
INSERT INTO "activity" VALUES(20811,0,0,0,0,1799022556298);
INSERT INTO "activity" VALUES(20812,0,0,0,0,1799022556298);
INSERT INTO "activity" VALUES(20813,0,0,0,0,1799022556298);
INSERT INTO "activity" VALUES(20814,0,0,0,0,1799022556298);
INSERT INTO "activity" VALUES(20815,0,0,0,0,1799022556298);
INSERT INTO "activity" VALUES(20816,0,0,0,0,1799022556298);
INSERT INTO "activity" VALUES(20817,0,0,0,0,1799022556298);
INSERT INTO "activity" VALUES(20818,0,0,0,0,1799022556298);
INSERT INTO "activity" VALUES(20819,2,0,6,1,1799022556298);
INSERT INTO "activity" VALUES(20820,0,0,0,0,1799022556298);
INSERT INTO "activity" VALUES(20821,0,0,0,0,1799022556298);
INSERT INTO "activity" VALUES(20822,0,0,0,0,1799022556298);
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
INSERT INTO "chat" VALUES('7z47-74b5-km63',200,1798763351483,'joined','vpAhWcHD.472dc129e260605a','','seated','{}');
INSERT INTO "chat" VALUES('7z47-74b5-km63',300,1798763351607,'joined','kioMQw51','','seated','{}');
INSERT INTO "chat" VALUES('7z47-74b5-km63',600,1798763354855,'said','vpAhWcHD.472dc129e260605a','Good luck 🂡',NULL,NULL);
INSERT INTO "chat" VALUES('7z47-74b5-km63',900,1798763354930,'said','kioMQw51','Good luck 🂡',NULL,NULL);
INSERT INTO "chat" VALUES('7z47-74b5-km63',1100,1798763354974,'result',NULL,'','no_score','{"round":1}');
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
INSERT INTO "circle_members" VALUES('4b392e57b3c314e02b8075ba','797f7ffaf9368c9dce7a006465f0551f','wU36TKE8','Keeper','2027-01-01',1798763355043,0);
INSERT INTO "circle_members" VALUES('4b392e57b3c314e02b8075ba','guest-4e70fe4c06f74cafa953962266196cab','1t3F9cgH','Zoë','2027-01-01',1798763355152,0);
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
INSERT INTO "circles" VALUES('4b392e57b3c314e02b8075ba','xgst-kcx4-skt4','Family','797f7ffaf9368c9dce7a006465f0551f','wU36TKE8',0,NULL);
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
INSERT INTO "daily_deals" VALUES('2027-01-01','pyramid','Tc Ad Js 4d As 7h 3h 5h 6c 2d Kc 7d 5d Ac 8d 3d Qs 5s Ks Ah 8c 3c Qc 2h 4c 9c Jh 4h Ts Kd 8h 5c Jd 2s Kh Qd 2c 7s Td 3s Th 9h 9s 8s 6d Qh 4s 6s 9d 7c Jc 6h','{"bots":{"casual":{"score":28,"moves":70},"steady":{"score":28,"moves":55},"expert":{"score":28,"moves":55}},"fewest_moves":55}');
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
INSERT INTO "level_results" VALUES('797f7ffaf9368c9dce7a006465f0551f','1',3,0,'[["Kh","Kc","9h+4d","draw","draw","draw","draw","draw","draw","draw","draw","draw","6h+7d","8s+5c","Kd","draw","draw","draw","draw","5s+8d"]]',1798763355278);
INSERT INTO "level_results" VALUES('797f7ffaf9368c9dce7a006465f0551f','2',2,1,'[["4h+9s","7d+6h","8c+5d","draw","9c+4c","draw","draw","draw","Kd","draw","draw","draw","draw","draw","draw","draw","9d+4s","8d+5c","draw","draw","9h+4d","Js+2s","Ah+Qd","7s+6c","Jd+2h","As+Qc","3c+Td","6s+7h","Ts+3d","draw","draw","draw","draw","draw","draw","Ks","draw","draw","draw","2d+Jc"]]',1798763351395);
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
INSERT INTO "log" VALUES('04466675e103845b6524e362',1,1798763311395,'solo','open',4,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"Kh Jh 8h 5h Ts 7c 2d Jd 3c 6s As 7s Js 8d 2h Ah Qd 9h 9d 9c 8c 5c 2s 4h 5d 7d 9s 6h 4c 2c 6d Kd Qs Tc 3d 7h Td Qc 4s 6c 4d 3h 3s Ac Qh 8s Ks Ad Th Jc 5s Kc","deal_number":1819850096,"ranked":false,"daily":null,"starts_at":1798763311395,"ends_at":null,"players":["solo"]},{"type":"board_of_run","terms":{"level":2,"deals":[1819850096],"allowance":1,"goal":{"kind":"rank","need":3,"rank":"J"},"par":44},"first_deal":1819850096,"earlier":{"boards":0,"points":0,"taken":0,"moves":0,"dealt":0},"ms":0,"assisted":false},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('04466675e103845b6524e362',2,1798763311395,'solo','bc13775887b8',4,'[{"type":"solution_seen","member":"solo"}]');
INSERT INTO "log" VALUES('04466675e103845b6524e362',3,1798763312395,'solo','fb43254356e4',4,'[{"type":"moved","member":"solo","move":"4h+9s","ms":1000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('04466675e103845b6524e362',4,1798763313395,'solo','067e0ee2a279',4,'[{"type":"moved","member":"solo","move":"7d+6h","ms":2000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('04466675e103845b6524e362',5,1798763314395,'solo','f67e6e317bfb',4,'[{"type":"moved","member":"solo","move":"8c+5d","ms":3000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('04466675e103845b6524e362',6,1798763315395,'solo','cfc86ea59baa',4,'[{"type":"moved","member":"solo","move":"draw","ms":4000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('04466675e103845b6524e362',7,1798763316395,'solo','6d73530e4db0',4,'[{"type":"moved","member":"solo","move":"9c+4c","ms":5000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('04466675e103845b6524e362',8,1798763317395,'solo','3f7c142a7807',4,'[{"type":"moved","member":"solo","move":"draw","ms":6000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('04466675e103845b6524e362',9,1798763318395,'solo','bb23ba0baa66',4,'[{"type":"moved","member":"solo","move":"draw","ms":7000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('04466675e103845b6524e362',10,1798763319395,'solo','fbaa7ee0397d',4,'[{"type":"moved","member":"solo","move":"draw","ms":8000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('04466675e103845b6524e362',11,1798763320395,'solo','e5365a55a8e8',4,'[{"type":"moved","member":"solo","move":"Kd","ms":9000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('04466675e103845b6524e362',12,1798763321395,'solo','0e68ec862898',4,'[{"type":"moved","member":"solo","move":"draw","ms":10000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('04466675e103845b6524e362',13,1798763322395,'solo','39698927b5a4',4,'[{"type":"moved","member":"solo","move":"draw","ms":11000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('04466675e103845b6524e362',14,1798763323395,'solo','24b52bb49bd1',4,'[{"type":"moved","member":"solo","move":"draw","ms":12000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('04466675e103845b6524e362',15,1798763324395,'solo','a577cc215abb',4,'[{"type":"moved","member":"solo","move":"draw","ms":13000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('04466675e103845b6524e362',16,1798763325395,'solo','b66c3cb5428a',4,'[{"type":"moved","member":"solo","move":"draw","ms":14000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('04466675e103845b6524e362',17,1798763326395,'solo','c614bcb20e30',4,'[{"type":"moved","member":"solo","move":"draw","ms":15000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('04466675e103845b6524e362',18,1798763327395,'solo','6a24e80561e8',4,'[{"type":"moved","member":"solo","move":"draw","ms":16000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('04466675e103845b6524e362',19,1798763328395,'solo','9131442e1ef8',4,'[{"type":"moved","member":"solo","move":"9d+4s","ms":17000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('04466675e103845b6524e362',20,1798763329395,'solo','089337b16729',4,'[{"type":"moved","member":"solo","move":"8d+5c","ms":18000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('04466675e103845b6524e362',21,1798763330395,'solo','cba8f6a09f83',4,'[{"type":"moved","member":"solo","move":"draw","ms":19000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('04466675e103845b6524e362',22,1798763331395,'solo','b08283d8c249',4,'[{"type":"moved","member":"solo","move":"draw","ms":20000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('04466675e103845b6524e362',23,1798763332395,'solo','5b79068352b9',4,'[{"type":"moved","member":"solo","move":"9h+4d","ms":21000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('04466675e103845b6524e362',24,1798763333395,'solo','a49e5641434d',4,'[{"type":"moved","member":"solo","move":"Js+2s","ms":22000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('04466675e103845b6524e362',25,1798763334395,'solo','4f75b89a2b33',4,'[{"type":"moved","member":"solo","move":"Ah+Qd","ms":23000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('04466675e103845b6524e362',26,1798763335395,'solo','0a981d3a4044',4,'[{"type":"moved","member":"solo","move":"7s+6c","ms":24000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('04466675e103845b6524e362',27,1798763336395,'solo','f358cb73749f',4,'[{"type":"moved","member":"solo","move":"Jd+2h","ms":25000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('04466675e103845b6524e362',28,1798763337395,'solo','2cedcffb7d84',4,'[{"type":"moved","member":"solo","move":"As+Qc","ms":26000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('04466675e103845b6524e362',29,1798763338395,'solo','019e151a8e91',4,'[{"type":"moved","member":"solo","move":"3c+Td","ms":27000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('04466675e103845b6524e362',30,1798763339395,'solo','65ff781aa46c',4,'[{"type":"moved","member":"solo","move":"6s+7h","ms":28000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('04466675e103845b6524e362',31,1798763340395,'solo','795b07722cfa',4,'[{"type":"moved","member":"solo","move":"Ts+3d","ms":29000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('04466675e103845b6524e362',32,1798763341395,'solo','d0fdcaa2c302',4,'[{"type":"moved","member":"solo","move":"draw","ms":30000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('04466675e103845b6524e362',33,1798763342395,'solo','ae5e4fc7dd54',4,'[{"type":"moved","member":"solo","move":"draw","ms":31000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('04466675e103845b6524e362',34,1798763343395,'solo','a2ba2d8dffa9',4,'[{"type":"moved","member":"solo","move":"draw","ms":32000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('04466675e103845b6524e362',35,1798763344395,'solo','213919ad5027',4,'[{"type":"moved","member":"solo","move":"draw","ms":33000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('04466675e103845b6524e362',36,1798763345395,'solo','1dcf1fd629cd',4,'[{"type":"moved","member":"solo","move":"draw","ms":34000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('04466675e103845b6524e362',37,1798763346395,'solo','de946152d6fa',4,'[{"type":"moved","member":"solo","move":"draw","ms":35000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('04466675e103845b6524e362',38,1798763347395,'solo','72bbd8ea9c3b',4,'[{"type":"moved","member":"solo","move":"Ks","ms":36000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('04466675e103845b6524e362',39,1798763348395,'solo','ff572b86e58e',4,'[{"type":"moved","member":"solo","move":"draw","ms":37000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('04466675e103845b6524e362',40,1798763349395,'solo','675212795e30',4,'[{"type":"moved","member":"solo","move":"draw","ms":38000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('04466675e103845b6524e362',41,1798763350395,'solo','7c51d5f80b49',4,'[{"type":"moved","member":"solo","move":"draw","ms":39000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('04466675e103845b6524e362',42,1798763351395,'solo','d31aceab123c',4,'[{"type":"moved","member":"solo","move":"2d+Jc","ms":40000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('09e10a44dd14b5755dc64e1d',1,1798763338118,'solo','Qeb0yJfIUWUe',4,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"5c 8s 7d 2d 6h 9h 6d Ac Jh 2h 8c Ah 7c 8h 6s Qd 4s 7s Kd Jd As Ad 2s 4c Ts 3h Qc 9d 4h Qh 5h Ks 6c 3s Th 5d 5s Tc Td 9c 9s 3c Kh Kc 2c 3d Jc 8d Qs Js 4d 7h","deal_number":9,"ranked":false,"daily":null,"starts_at":1798763338118,"ends_at":null,"players":["solo"]},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('09e10a44dd14b5755dc64e1d',2,1798763338294,'solo','41226f489be9',4,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('3a045f6b56123a7d15071802',1,1798763336641,'solo','open',4,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pharaoh","passes":1,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pharaoh","passes":1,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"5h 8h 8d 5c 4s Qc Ad Kh Ks Ah 2c 4h 9c 4d 7d 4c 9h Ac 5d 8c Jd Tc 6h 3d Qd As Jh 3h Ts Qs 6s Jc 3c 2h 9s 3s 7s Qh Kc 9d Th 5s 7h 8s Td 2s 6d Js Kd 7c 6c 2d","deal_number":137,"ranked":false,"daily":null,"starts_at":1798763336641,"ends_at":null,"players":["solo"]},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('3a045f6b56123a7d15071802',2,1798763336641,'solo','7390c2b18982',4,'[{"type":"moved","member":"solo","move":"Tc+3d","ms":100,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('3a045f6b56123a7d15071802',3,1798763336641,'solo','c3ad05864f03',4,'[{"type":"moved","member":"solo","move":"3h+Ts","ms":200,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('3a045f6b56123a7d15071802',4,1798763336641,'solo','126405a04dec',4,'[{"type":"moved","member":"solo","move":"Qd+As","ms":300,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('3a045f6b56123a7d15071802',5,1798763336641,'solo','da4fd02c6c26',4,'[{"type":"moved","member":"solo","move":"Jh+2h","ms":400,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('3a045f6b56123a7d15071802',6,1798763336641,'solo','654e2a003a7f',4,'[{"type":"moved","member":"solo","move":"Ac+Qs","ms":500,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('3a045f6b56123a7d15071802',7,1798763336641,'solo','e4ccbab8edd0',4,'[{"type":"moved","member":"solo","move":"5d+8c","ms":600,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('3a045f6b56123a7d15071802',8,1798763336641,'solo','bdf1cbe37358',4,'[{"type":"moved","member":"solo","move":"4d+9s","ms":700,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('3a045f6b56123a7d15071802',9,1798763336641,'solo','07159619598c',4,'[{"type":"moved","member":"solo","move":"draw","ms":800,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('3a045f6b56123a7d15071802',10,1798763336641,'solo','463f5e38f7be',4,'[{"type":"moved","member":"solo","move":"draw","ms":900,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('3a045f6b56123a7d15071802',11,1798763336641,'solo','8788061d69b7',4,'[{"type":"moved","member":"solo","move":"6h+7s","ms":1000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('3a045f6b56123a7d15071802',12,1798763336641,'solo','e94d82ee6aad',4,'[{"type":"moved","member":"solo","move":"4c+9h","ms":1100,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('3a045f6b56123a7d15071802',13,1798763336641,'solo','9400d8a2748a',4,'[{"type":"moved","member":"solo","move":"2c+Jd","ms":1200,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('3a045f6b56123a7d15071802',14,1798763336641,'solo','efa3c9e5a006',4,'[{"type":"moved","member":"solo","move":"4h+9c","ms":1300,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('3a045f6b56123a7d15071802',15,1798763336641,'solo','064c55bc2c67',4,'[{"type":"moved","member":"solo","move":"Ks","ms":1400,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('3a045f6b56123a7d15071802',16,1798763336641,'solo','952c5a37ea11',4,'[{"type":"moved","member":"solo","move":"Kh","ms":1500,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('3a045f6b56123a7d15071802',17,1798763336641,'solo','3e57de2a3d07',4,'[{"type":"moved","member":"solo","move":"7d+6s","ms":1600,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('3a045f6b56123a7d15071802',18,1798763336641,'solo','3ae9c0eaf770',4,'[{"type":"moved","member":"solo","move":"draw","ms":1700,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('3a045f6b56123a7d15071802',19,1798763336641,'solo','7c258045f5df',4,'[{"type":"moved","member":"solo","move":"Ah+Qh","ms":1800,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('3a045f6b56123a7d15071802',20,1798763336641,'solo','2bd9f4018611',4,'[{"type":"moved","member":"solo","move":"Qc+Ad","ms":1900,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('3a045f6b56123a7d15071802',21,1798763336641,'solo','b34207893314',4,'[{"type":"moved","member":"solo","move":"draw","ms":2000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('3a045f6b56123a7d15071802',22,1798763336641,'solo','f2d6758bce56',4,'[{"type":"moved","member":"solo","move":"Kc","ms":2100,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('3a045f6b56123a7d15071802',23,1798763336641,'solo','37e0acac2072',4,'[{"type":"moved","member":"solo","move":"draw","ms":2200,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('3a045f6b56123a7d15071802',24,1798763336641,'solo','c0357e6ee3de',4,'[{"type":"moved","member":"solo","move":"4s+9d","ms":2300,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('3a045f6b56123a7d15071802',25,1798763336641,'solo','33f67c6a63d5',4,'[{"type":"moved","member":"solo","move":"8d+5c","ms":2400,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('3a045f6b56123a7d15071802',26,1798763336641,'solo','6b087f7d9d5a',4,'[{"type":"moved","member":"solo","move":"draw","ms":2500,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('3a045f6b56123a7d15071802',27,1798763336641,'solo','be148bf49115',4,'[{"type":"moved","member":"solo","move":"3c+Th","ms":2600,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('3a045f6b56123a7d15071802',28,1798763336641,'solo','0895666e9194',4,'[{"type":"moved","member":"solo","move":"draw","ms":2700,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('3a045f6b56123a7d15071802',29,1798763336641,'solo','56413db135a0',4,'[{"type":"moved","member":"solo","move":"8h+5s","ms":2800,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('3a045f6b56123a7d15071802',30,1798763336641,'solo','545677a32386',4,'[{"type":"moved","member":"solo","move":"draw","ms":2900,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('3a045f6b56123a7d15071802',31,1798763336641,'solo','23b68cc4682d',4,'[{"type":"moved","member":"solo","move":"draw","ms":3000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('3a045f6b56123a7d15071802',32,1798763336641,'solo','1f8d5f7b2df6',4,'[{"type":"moved","member":"solo","move":"5h+8s","ms":3100,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('509d3dd4e75362c176854c99',1,1798763355989,'solo','xWOKFdr_ouCO',4,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"giza","passes":1,"open_stock":false,"covered_partner":false,"clear_all":true,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"giza","passes":1,"open_stock":false,"covered_partner":false,"clear_all":true,"draw":1,"face_down":false},"cards":"Ks Qc 3d Js 5d Kd 6s 3s 2c Ac Kh 8c Ah 9d 6c 5c 6d Ts Qs 4d 4h 2s Qh 7s 9s 5s As 8h 8d 4c 5h 3c Tc Th 7c 3h 7h 2h Jh Td Jc Qd Kc 2d 8s 6h 9h Jd 9c 7d 4s Ad","deal_number":4,"ranked":false,"daily":null,"starts_at":1798763355989,"ends_at":null,"players":["solo"]},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('509d3dd4e75362c176854c99',2,1798763356105,'solo','f9946d864614',4,'[{"type":"moved","member":"solo","move":"7s+6h","ms":0,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('509d3dd4e75362c176854c99',3,1798763356132,'solo','07f5586b4a15',4,'[{"type":"moved","member":"solo","move":"2s+Jd","ms":0,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('509d3dd4e75362c176854c99',4,1798763356187,'solo','1753aa0432b3',4,'[{"type":"moved","member":"solo","move":"9h+4s","ms":0,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('509d3dd4e75362c176854c99',5,1798763356242,'solo','34bdfc2dad48',4,'[{"type":"undone","member":"solo","moves":1,"ms":0}]');
INSERT INTO "log" VALUES('73a406cf7085cf467c81a68b',1,1798763337535,'solo','9zRgkrK2ozKd',4,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"4c 5h 3s Td Kd 3d Kc Ah 8s 2d 3c Jc 4d 5s 6h 6d 7d Ks 8h 9c 9h Tc Qd 4s Qh Qs 7h 7c Ts 7s 8d 2h Jh 9s 9d 5c 5d As 3h 2s Qc 2c 4h 6c Ac Th Js Ad 6s Kh 8c Jd","deal_number":8,"ranked":false,"daily":null,"starts_at":1798763337535,"ends_at":null,"players":["solo"]},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('73a406cf7085cf467c81a68b',2,1798763337826,'solo','62c4addd466f',4,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('73a406cf7085cf467c81a68b',3,1798763338166,NULL,'RfUj56_3gnLu',4,'[{"type":"shelved","set_aside":true}]');
INSERT INTO "log" VALUES('73a406cf7085cf467c81a68b',4,1798763338203,NULL,'tvEucT41WCdc',4,'[{"type":"shelved","set_aside":true}]');
INSERT INTO "log" VALUES('7z47-74b5-km63',1,1798763351355,NULL,'E4qQnV8wQQyj',4,'[{"type":"snapshot","kind":"friends","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"race","time_limit":300,"deals":"any","rounds":0},"members":[],"host":null,"locked":false,"hosts_away":["vpAhWcHD.472dc129e260605a"],"host_key":null,"chat_off":false}]');
INSERT INTO "log" VALUES('7z47-74b5-km63',2,1798763351483,'vpAhWcHD.472dc129e260605a','e8400ec327d5',4,'[{"type":"placed","member":"vpAhWcHD.472dc129e260605a","status":"seated","colour":0,"bot":null},{"type":"host_passed","member":"vpAhWcHD.472dc129e260605a","hosts_away":[]}]');
INSERT INTO "log" VALUES('7z47-74b5-km63',3,1798763351607,'kioMQw51','528402796592',4,'[{"type":"placed","member":"kioMQw51","status":"seated","colour":1,"bot":null}]');
INSERT INTO "log" VALUES('7z47-74b5-km63',4,1798763351683,'vpAhWcHD.472dc129e260605a','f12a55d928d8',4,'[{"type":"snapshot","kind":"friends","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"race","time_limit":300,"deals":"any","rounds":0},"members":[{"id":"vpAhWcHD.472dc129e260605a","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0},{"id":"kioMQw51","status":"seated","colour":1,"bot":null,"wins":0,"points":0,"ms":0}],"host":"vpAhWcHD.472dc129e260605a","locked":false,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":1,"mode":"race","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"3h Qs 4s 8h Kd 3c 8s 5h 2c 5c Jh Jc 8d Ks 6h 9h Ah 7s Ac Js Ts Jd 2d 5s 5d 3d Ad 6c Qh 8c Qc 2s Th Kh Td 9d Tc 7c 7d 9s 7h Kc Qd 2h 3s 6s 6d 4h 4d As 9c 4c","deal_number":null,"ranked":true,"daily":null,"starts_at":1798763354683,"ends_at":1798763654683,"players":["vpAhWcHD.472dc129e260605a","kioMQw51"]}]');
INSERT INTO "log" VALUES('7z47-74b5-km63',5,1798763354767,NULL,'pPr0KgE2ljWe',4,'[{"type":"play_began"}]');
INSERT INTO "log" VALUES('7z47-74b5-km63',6,1798763354855,'vpAhWcHD.472dc129e260605a','74ab33adea48',4,'[{"type":"said","member":"vpAhWcHD.472dc129e260605a"}]');
INSERT INTO "log" VALUES('7z47-74b5-km63',7,1798763354872,'vpAhWcHD.472dc129e260605a','55a641325e41',4,'[{"type":"moved","member":"vpAhWcHD.472dc129e260605a","move":"draw","ms":189,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('7z47-74b5-km63',8,1798763354888,'vpAhWcHD.472dc129e260605a','327ec48d34ab',4,'[{"type":"board_ended","member":"vpAhWcHD.472dc129e260605a","state":"gave_up","ms":205}]');
INSERT INTO "log" VALUES('7z47-74b5-km63',9,1798763354930,'kioMQw51','84daed50d68e',4,'[{"type":"said","member":"kioMQw51"}]');
INSERT INTO "log" VALUES('7z47-74b5-km63',10,1798763354948,'kioMQw51','e54e17ae6309',4,'[{"type":"moved","member":"kioMQw51","move":"draw","ms":265,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('7z47-74b5-km63',11,1798763354974,'kioMQw51','84d19227d882',4,'[{"type":"board_ended","member":"kioMQw51","state":"gave_up","ms":291},{"type":"round_ended","winners":[]}]');
INSERT INTO "log" VALUES('a04172abc97fab19d385abc7',1,1798763351844,'solo','open',4,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pharaoh","passes":1,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pharaoh","passes":1,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"Kd 4h As Kh 2s 2c 6h 5h 6c Qs 8c Qd 8s 6s 5s Jh 7s 3h 8d Ac 7d Ts Ah Kc Qh 6d 9h Tc Td 2h 5d Qc Jd Ad 7c 5c 4d Jc 9s 4c Th 3c 3d 4s 2d 3s 7h Ks 9c 9d 8h Js","deal_number":10014343,"ranked":false,"daily":null,"starts_at":1798763351844,"ends_at":null,"players":["solo"]},{"type":"puzzle_set","id":"1","moves":["Kc","draw","Ah+Qh","7s+6d","3h+Ts","8d+5c","draw","9h+4d","Qd+Ac","draw","draw","draw","draw","draw","Tc+3c","draw","6s+7d","draw","draw","8s+5s","Qs+Ad","Jh+2d","draw","draw","5h+8c","6c+7h","6h+7c","Kh","draw","Ks","draw","2s+Jd","4h+9c","draw","draw","draw"],"right":["2c+Js"]},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('a04172abc97fab19d385abc7',2,1798763351844,'solo','576a9820cbdc',4,'[{"type":"moved","member":"solo","move":"2c+Js","ms":0,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('d9df30f78d9bf4dee3ddbc52',1,1798763337255,'solo','open',4,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":2,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pyramid","passes":2,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"3d 8s 4s 9d 5d 8h 6h 2c 2s 2d Qh Td Ah Qs 9h Tc 7s Qc Ts Kc 6c Ks Kd 5h 9c Qd Jh 5c Jc Ad 7h As 4h 8c Jd 8d 9s 7c Th 3h Kh 4c 3s 2h 4d 3c 6d 7d Js Ac 6s 5s","deal_number":7,"ranked":false,"daily":null,"starts_at":1798763337255,"ends_at":null,"players":["solo"]},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('d9df30f78d9bf4dee3ddbc52',2,1798763337255,'solo','ba783968cb92',4,'[{"type":"moved","member":"solo","move":"draw","ms":100,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('d9df30f78d9bf4dee3ddbc52',3,1798763337359,'solo','200fec1a3819',4,'[{"type":"board_ended","member":"solo","state":"gave_up","ms":200}]');
INSERT INTO "log" VALUES('d9df30f78d9bf4dee3ddbc52',4,1798763337601,NULL,'6PFBSC8J6wJh',4,'[{"type":"shelved","set_aside":true}]');
INSERT INTO "log" VALUES('d9df30f78d9bf4dee3ddbc52',5,1798763337601,NULL,'EH5dD4MYcUIH',4,'[{"type":"shelved","set_aside":true}]');
INSERT INTO "log" VALUES('e372ec011af3ca005334c80a',1,1798763283395,'solo','open',4,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"Qd Qc Kc 3c 4c 2c Kd 5c 4d Jd Js 6h Qs 6d 2d 9c Td Jc 8c 6c 8s 4s 5d Qh 7s 9d Ks 7c 6s 4h Ac 8h Ah 9s Tc 2s 3s Ts 9h 2h 3h Ad 7h 3d 5h 8d Kh 7d As 5s Th Jh","deal_number":2,"ranked":false,"daily":null,"starts_at":1798763283395,"ends_at":null,"players":["solo"]},{"type":"board_of_run","terms":{"level":null,"deals":[],"allowance":3,"goal":null,"par":null},"first_deal":2,"earlier":{"boards":0,"points":0,"taken":0,"moves":0,"dealt":0},"ms":0,"assisted":false},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('e372ec011af3ca005334c80a',2,1798763283395,'solo','9dfa07165f5a',4,'[{"type":"moved","member":"solo","move":"4s+9d","ms":0,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e372ec011af3ca005334c80a',3,1798763284395,'solo','62b7a0d47ae0',4,'[{"type":"moved","member":"solo","move":"Ks","ms":1000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e372ec011af3ca005334c80a',4,1798763285395,'solo','f8bcc1e053e3',4,'[{"type":"moved","member":"solo","move":"draw","ms":2000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e372ec011af3ca005334c80a',5,1798763286395,'solo','c47351432857',4,'[{"type":"moved","member":"solo","move":"6c+7s","ms":3000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e372ec011af3ca005334c80a',6,1798763287395,'solo','0d0416595e7a',4,'[{"type":"moved","member":"solo","move":"7c+6s","ms":4000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e372ec011af3ca005334c80a',7,1798763288395,'solo','de090031cb3e',4,'[{"type":"moved","member":"solo","move":"8s+5d","ms":5000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e372ec011af3ca005334c80a',8,1798763289395,'solo','27f394979601',4,'[{"type":"moved","member":"solo","move":"draw","ms":6000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e372ec011af3ca005334c80a',9,1798763290395,'solo','e0eea7f02451',4,'[{"type":"moved","member":"solo","move":"9c+4h","ms":7000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e372ec011af3ca005334c80a',10,1798763291395,'solo','e491f9a4d251',4,'[{"type":"moved","member":"solo","move":"draw","ms":8000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e372ec011af3ca005334c80a',11,1798763292395,'solo','3f54beca5f87',4,'[{"type":"moved","member":"solo","move":"Qh+Ac","ms":9000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e372ec011af3ca005334c80a',12,1798763293395,'solo','99b7e6c0c097',4,'[{"type":"moved","member":"solo","move":"2d+Jc","ms":10000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e372ec011af3ca005334c80a',13,1798763294395,'solo','ceb49b4d43e2',4,'[{"type":"moved","member":"solo","move":"draw","ms":11000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e372ec011af3ca005334c80a',14,1798763295395,'solo','bda08eb62da2',4,'[{"type":"moved","member":"solo","move":"draw","ms":12000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e372ec011af3ca005334c80a',15,1798763296395,'solo','8d06d30edf1e',4,'[{"type":"moved","member":"solo","move":"draw","ms":13000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e372ec011af3ca005334c80a',16,1798763297395,'solo','cfc199826394',4,'[{"type":"moved","member":"solo","move":"draw","ms":14000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e372ec011af3ca005334c80a',17,1798763298395,'solo','969f2f66c340',4,'[{"type":"moved","member":"solo","move":"draw","ms":15000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e372ec011af3ca005334c80a',18,1798763299395,'solo','07848d5f5bcb',4,'[{"type":"moved","member":"solo","move":"draw","ms":16000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e372ec011af3ca005334c80a',19,1798763300395,'solo','8febb6600acf',4,'[{"type":"moved","member":"solo","move":"Td+3s","ms":17000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e372ec011af3ca005334c80a',20,1798763301395,'solo','f3e103938982',4,'[{"type":"moved","member":"solo","move":"Js+2s","ms":18000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e372ec011af3ca005334c80a',21,1798763302395,'solo','fffe0bc1c8d3',4,'[{"type":"moved","member":"solo","move":"draw","ms":19000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e372ec011af3ca005334c80a',22,1798763303395,'solo','55e8d10debfa',4,'[{"type":"moved","member":"solo","move":"draw","ms":20000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e372ec011af3ca005334c80a',23,1798763304395,'solo','6f766c49690d',4,'[{"type":"moved","member":"solo","move":"draw","ms":21000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e372ec011af3ca005334c80a',24,1798763305395,'solo','d44291d034f0',4,'[{"type":"moved","member":"solo","move":"draw","ms":22000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e372ec011af3ca005334c80a',25,1798763306395,'solo','268527b35dd0',4,'[{"type":"moved","member":"solo","move":"draw","ms":23000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e372ec011af3ca005334c80a',26,1798763307395,'solo','a769298705c4',4,'[{"type":"moved","member":"solo","move":"draw","ms":24000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e372ec011af3ca005334c80a',27,1798763308395,'solo','92f61ce37579',4,'[{"type":"moved","member":"solo","move":"6h+7h","ms":25000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e372ec011af3ca005334c80a',28,1798763309395,'solo','0d7343c625ae',4,'[{"type":"moved","member":"solo","move":"Kd","ms":26000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e372ec011af3ca005334c80a',29,1798763310395,'solo','5f7582ea27ff',4,'[{"type":"moved","member":"solo","move":"draw","ms":27000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e372ec011af3ca005334c80a',30,1798763311395,'solo','05d96c2c5002',4,'[{"type":"moved","member":"solo","move":"draw","ms":28000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e372ec011af3ca005334c80a',31,1798763312395,'solo','45b9d2ccffbf',4,'[{"type":"moved","member":"solo","move":"8c+5h","ms":29000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e372ec011af3ca005334c80a',32,1798763313395,'solo','1845f2296352',4,'[{"type":"moved","member":"solo","move":"draw","ms":30000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e372ec011af3ca005334c80a',33,1798763314395,'solo','adfe2988a1cf',4,'[{"type":"moved","member":"solo","move":"draw","ms":31000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e372ec011af3ca005334c80a',34,1798763315395,'solo','c78ccfc33445',4,'[{"type":"moved","member":"solo","move":"Kh","ms":32000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e372ec011af3ca005334c80a',35,1798763316395,'solo','18f5c9394394',4,'[{"type":"moved","member":"solo","move":"draw","ms":33000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e372ec011af3ca005334c80a',36,1798763317395,'solo','5f462bcace57',4,'[{"type":"moved","member":"solo","move":"6d+7d","ms":34000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e372ec011af3ca005334c80a',37,1798763318395,'solo','aea6a26820e1',4,'[{"type":"moved","member":"solo","move":"draw","ms":35000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e372ec011af3ca005334c80a',38,1798763319395,'solo','bad34cdb433e',4,'[{"type":"moved","member":"solo","move":"Qs+As","ms":36000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e372ec011af3ca005334c80a',39,1798763320395,'solo','5d2c9581eddb',4,'[{"type":"moved","member":"solo","move":"5c+8d","ms":37000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e372ec011af3ca005334c80a',40,1798763321395,'solo','e20876bc1d45',4,'[{"type":"moved","member":"solo","move":"draw","ms":38000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e372ec011af3ca005334c80a',41,1798763322395,'solo','a2abd4c11745',4,'[{"type":"moved","member":"solo","move":"draw","ms":39000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e372ec011af3ca005334c80a',42,1798763323395,'solo','6df01e5fde4f',4,'[{"type":"moved","member":"solo","move":"3c+Th","ms":40000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e372ec011af3ca005334c80a',43,1798763324395,'solo','af3f43b7be5c',4,'[{"type":"moved","member":"solo","move":"draw","ms":41000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e372ec011af3ca005334c80a',44,1798763325395,'solo','34f753d831ca',4,'[{"type":"moved","member":"solo","move":"redeal","ms":42000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e372ec011af3ca005334c80a',45,1798763326395,'solo','51b6666976b5',4,'[{"type":"moved","member":"solo","move":"draw","ms":43000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e372ec011af3ca005334c80a',46,1798763327395,'solo','40a626e55eeb',4,'[{"type":"moved","member":"solo","move":"draw","ms":44000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e372ec011af3ca005334c80a',47,1798763328395,'solo','dcfb704a8faf',4,'[{"type":"moved","member":"solo","move":"draw","ms":45000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e372ec011af3ca005334c80a',48,1798763329395,'solo','1d594fa3810b',4,'[{"type":"moved","member":"solo","move":"4d+9s","ms":46000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e372ec011af3ca005334c80a',49,1798763330395,'solo','08d71ca8080c',4,'[{"type":"moved","member":"solo","move":"draw","ms":47000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e372ec011af3ca005334c80a',50,1798763331395,'solo','416865b4d992',4,'[{"type":"moved","member":"solo","move":"draw","ms":48000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e372ec011af3ca005334c80a',51,1798763332395,'solo','ba7a042f4bda',4,'[{"type":"moved","member":"solo","move":"draw","ms":49000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e372ec011af3ca005334c80a',52,1798763333395,'solo','7f4d9a520e37',4,'[{"type":"moved","member":"solo","move":"4c+9h","ms":50000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e372ec011af3ca005334c80a',53,1798763334395,'solo','d5f79bb83ba8',4,'[{"type":"moved","member":"solo","move":"draw","ms":51000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e372ec011af3ca005334c80a',54,1798763335395,'solo','e80148185ca2',4,'[{"type":"moved","member":"solo","move":"Jd+2h","ms":52000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e372ec011af3ca005334c80a',55,1798763336395,'solo','4a98588d73c7',4,'[{"type":"moved","member":"solo","move":"draw","ms":53000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e372ec011af3ca005334c80a',56,1798763337395,'solo','5147305d4311',4,'[{"type":"moved","member":"solo","move":"draw","ms":54000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e372ec011af3ca005334c80a',57,1798763338395,'solo','f810ec9a4903',4,'[{"type":"moved","member":"solo","move":"Qc+Ad","ms":55000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e372ec011af3ca005334c80a',58,1798763339395,'solo','142ecf3b7cfa',4,'[{"type":"moved","member":"solo","move":"draw","ms":56000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e372ec011af3ca005334c80a',59,1798763340395,'solo','fc9ebe32de0d',4,'[{"type":"moved","member":"solo","move":"draw","ms":57000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e372ec011af3ca005334c80a',60,1798763341395,'solo','4401c4bf240d',4,'[{"type":"moved","member":"solo","move":"draw","ms":58000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e372ec011af3ca005334c80a',61,1798763342395,'solo','09c2788e5bb0',4,'[{"type":"moved","member":"solo","move":"2c+Jh","ms":59000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e372ec011af3ca005334c80a',62,1798763343395,'solo','8743030c784d',4,'[{"type":"moved","member":"solo","move":"Kc","ms":60000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e372ec011af3ca005334c80a',63,1798763344395,'solo','96b98dd8ca6c',4,'[{"type":"moved","member":"solo","move":"redeal","ms":61000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e372ec011af3ca005334c80a',64,1798763345395,'solo','574f22e82864',4,'[{"type":"moved","member":"solo","move":"draw","ms":62000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e372ec011af3ca005334c80a',65,1798763346395,'solo','fbbbdc45fd0c',4,'[{"type":"moved","member":"solo","move":"draw","ms":63000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e372ec011af3ca005334c80a',66,1798763347395,'solo','d01b3fceb9f5',4,'[{"type":"moved","member":"solo","move":"Qd+Ah","ms":64000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e372ec011af3ca005334c80a',67,1798763348395,'solo','3fcb2332958a',4,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":2,"mode":"solo","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"Kc 2d Qc 7h 6s 8h Th 4d 7d Jh 9d Js Qs 8s 9c Qd Tc Qh Ts 5d 6h Ks 7c Ad 4h As Jd 8d Ac 6d 3d Kh 6c Td 2s 3c 9h Kd 7s 3s 9s 2c 3h 4c Ah 2h Jc 5h 8c 4s 5s 5c","deal_number":3,"ranked":false,"daily":null,"starts_at":1798763283395,"ends_at":null,"players":["solo"]},{"type":"board_of_run","terms":{"level":null,"deals":[],"allowance":3,"goal":null,"par":null},"first_deal":2,"earlier":{"boards":1,"points":1275,"taken":0,"moves":65,"dealt":1},"ms":65000,"assisted":false}]');
INSERT INTO "log" VALUES('e372ec011af3ca005334c80a',68,1798763349395,'solo','e1814089cec1',4,'[{"type":"moved","member":"solo","move":"draw","ms":66000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e372ec011af3ca005334c80a',69,1798763350395,'solo','a97eb1a58831',4,'[{"type":"moved","member":"solo","move":"draw","ms":67000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('e372ec011af3ca005334c80a',70,1798763351395,'solo','d40b94366610',4,'[{"type":"undone","member":"solo","moves":1,"ms":68000}]');
INSERT INTO "log" VALUES('f06fe019c089814bc2e6e9de',1,1798763351033,'solo','Rhixmal9mDaa',4,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"Tc Ad Js 4d As 7h 3h 5h 6c 2d Kc 7d 5d Ac 8d 3d Qs 5s Ks Ah 8c 3c Qc 2h 4c 9c Jh 4h Ts Kd 8h 5c Jd 2s Kh Qd 2c 7s Td 3s Th 9h 9s 8s 6d Qh 4s 6s 9d 7c Jc 6h","deal_number":null,"ranked":true,"daily":"2027-01-01","starts_at":1798763351033,"ends_at":1798851600000,"players":["solo"]},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('f06fe019c089814bc2e6e9de',2,1798763351235,'solo','9db2b1abacdd',4,'[{"type":"moved","member":"solo","move":"draw","ms":202,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('f06fe019c089814bc2e6e9de',3,1798763351269,'solo','10377c46ae3d',4,'[{"type":"board_ended","member":"solo","state":"gave_up","ms":236}]');
INSERT INTO "log" VALUES('f1f241e5d0b4bfa324ef9b8d',1,1798763284395,'solo','open',4,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"Qd Qc Kc 3c 4c 2c Kd 5c 4d Jd Js 6h Qs 6d 2d 9c Td Jc 8c 6c 8s 4s 5d Qh 7s 9d Ks 7c 6s 4h Ac 8h Ah 9s Tc 2s 3s Ts 9h 2h 3h Ad 7h 3d 5h 8d Kh 7d As 5s Th Jh","deal_number":2,"ranked":false,"daily":null,"starts_at":1798763284395,"ends_at":null,"players":["solo"]},{"type":"board_of_run","terms":{"level":null,"deals":[],"allowance":3,"goal":null,"par":null},"first_deal":2,"earlier":{"boards":0,"points":0,"taken":0,"moves":0,"dealt":0},"ms":0,"assisted":false},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('f1f241e5d0b4bfa324ef9b8d',2,1798763284395,'solo','b846673ea9af',4,'[{"type":"moved","member":"solo","move":"4s+9d","ms":0,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('f1f241e5d0b4bfa324ef9b8d',3,1798763285395,'solo','8d1e79e68b65',4,'[{"type":"moved","member":"solo","move":"Ks","ms":1000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('f1f241e5d0b4bfa324ef9b8d',4,1798763286395,'solo','8cbc519516a2',4,'[{"type":"moved","member":"solo","move":"draw","ms":2000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('f1f241e5d0b4bfa324ef9b8d',5,1798763287395,'solo','fc03b1bcd9ef',4,'[{"type":"moved","member":"solo","move":"6c+7s","ms":3000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('f1f241e5d0b4bfa324ef9b8d',6,1798763288395,'solo','c8a159d258a1',4,'[{"type":"moved","member":"solo","move":"7c+6s","ms":4000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('f1f241e5d0b4bfa324ef9b8d',7,1798763289395,'solo','79cb23f444eb',4,'[{"type":"moved","member":"solo","move":"8s+5d","ms":5000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('f1f241e5d0b4bfa324ef9b8d',8,1798763290395,'solo','6084db783ab6',4,'[{"type":"moved","member":"solo","move":"draw","ms":6000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('f1f241e5d0b4bfa324ef9b8d',9,1798763291395,'solo','6c5b32378424',4,'[{"type":"moved","member":"solo","move":"9c+4h","ms":7000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('f1f241e5d0b4bfa324ef9b8d',10,1798763292395,'solo','313edfd96b5f',4,'[{"type":"moved","member":"solo","move":"draw","ms":8000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('f1f241e5d0b4bfa324ef9b8d',11,1798763293395,'solo','1bcc2e4239c4',4,'[{"type":"moved","member":"solo","move":"Qh+Ac","ms":9000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('f1f241e5d0b4bfa324ef9b8d',12,1798763294395,'solo','abb039cb05c0',4,'[{"type":"moved","member":"solo","move":"2d+Jc","ms":10000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('f1f241e5d0b4bfa324ef9b8d',13,1798763295395,'solo','cbcbe3312c67',4,'[{"type":"moved","member":"solo","move":"draw","ms":11000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('f1f241e5d0b4bfa324ef9b8d',14,1798763296395,'solo','12f84bfa3e55',4,'[{"type":"moved","member":"solo","move":"draw","ms":12000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('f1f241e5d0b4bfa324ef9b8d',15,1798763297395,'solo','a5a9fd4d3c8d',4,'[{"type":"moved","member":"solo","move":"draw","ms":13000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('f1f241e5d0b4bfa324ef9b8d',16,1798763298395,'solo','dcb675ba371f',4,'[{"type":"moved","member":"solo","move":"draw","ms":14000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('f1f241e5d0b4bfa324ef9b8d',17,1798763299395,'solo','f41408157b03',4,'[{"type":"moved","member":"solo","move":"draw","ms":15000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('f1f241e5d0b4bfa324ef9b8d',18,1798763300395,'solo','8a707ec1c2ba',4,'[{"type":"moved","member":"solo","move":"draw","ms":16000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('f1f241e5d0b4bfa324ef9b8d',19,1798763301395,'solo','3bad07a33dce',4,'[{"type":"moved","member":"solo","move":"Td+3s","ms":17000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('f1f241e5d0b4bfa324ef9b8d',20,1798763302395,'solo','68f9b19cb98d',4,'[{"type":"moved","member":"solo","move":"Js+2s","ms":18000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('f1f241e5d0b4bfa324ef9b8d',21,1798763303395,'solo','e32644e05277',4,'[{"type":"moved","member":"solo","move":"draw","ms":19000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('f1f241e5d0b4bfa324ef9b8d',22,1798763304395,'solo','34a90030ef49',4,'[{"type":"moved","member":"solo","move":"draw","ms":20000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('f1f241e5d0b4bfa324ef9b8d',23,1798763305395,'solo','b01621e4881b',4,'[{"type":"moved","member":"solo","move":"draw","ms":21000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('f1f241e5d0b4bfa324ef9b8d',24,1798763306395,'solo','a915afd002de',4,'[{"type":"moved","member":"solo","move":"draw","ms":22000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('f1f241e5d0b4bfa324ef9b8d',25,1798763307395,'solo','2c0a5442290a',4,'[{"type":"moved","member":"solo","move":"draw","ms":23000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('f1f241e5d0b4bfa324ef9b8d',26,1798763308395,'solo','f8d17a6a3a7b',4,'[{"type":"moved","member":"solo","move":"draw","ms":24000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('f1f241e5d0b4bfa324ef9b8d',27,1798763309395,'solo','d7a3269129d4',4,'[{"type":"moved","member":"solo","move":"6h+7h","ms":25000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('f1f241e5d0b4bfa324ef9b8d',28,1798763310395,'solo','8c21f63ffbbb',4,'[{"type":"moved","member":"solo","move":"Kd","ms":26000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('f1f241e5d0b4bfa324ef9b8d',29,1798763311395,'solo','b1e2710b94b0',4,'[{"type":"moved","member":"solo","move":"draw","ms":27000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('f1f241e5d0b4bfa324ef9b8d',30,1798763312395,'solo','f0f83f25c15f',4,'[{"type":"moved","member":"solo","move":"draw","ms":28000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('f1f241e5d0b4bfa324ef9b8d',31,1798763313395,'solo','88fe35240c62',4,'[{"type":"moved","member":"solo","move":"8c+5h","ms":29000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('f1f241e5d0b4bfa324ef9b8d',32,1798763314395,'solo','a6735e4c319b',4,'[{"type":"moved","member":"solo","move":"draw","ms":30000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('f1f241e5d0b4bfa324ef9b8d',33,1798763315395,'solo','e8bddc4736ba',4,'[{"type":"moved","member":"solo","move":"draw","ms":31000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('f1f241e5d0b4bfa324ef9b8d',34,1798763316395,'solo','721ebfc01b10',4,'[{"type":"moved","member":"solo","move":"Kh","ms":32000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('f1f241e5d0b4bfa324ef9b8d',35,1798763317395,'solo','edd6994adb2d',4,'[{"type":"moved","member":"solo","move":"draw","ms":33000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('f1f241e5d0b4bfa324ef9b8d',36,1798763318395,'solo','25bb50de1c44',4,'[{"type":"moved","member":"solo","move":"6d+7d","ms":34000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('f1f241e5d0b4bfa324ef9b8d',37,1798763319395,'solo','9f240fa28110',4,'[{"type":"moved","member":"solo","move":"draw","ms":35000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('f1f241e5d0b4bfa324ef9b8d',38,1798763320395,'solo','19ad76b2b34a',4,'[{"type":"moved","member":"solo","move":"Qs+As","ms":36000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('f1f241e5d0b4bfa324ef9b8d',39,1798763321395,'solo','dcecbe35ad9c',4,'[{"type":"moved","member":"solo","move":"5c+8d","ms":37000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('f1f241e5d0b4bfa324ef9b8d',40,1798763322395,'solo','87a1d7df704f',4,'[{"type":"moved","member":"solo","move":"draw","ms":38000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('f1f241e5d0b4bfa324ef9b8d',41,1798763323395,'solo','d56d0490277b',4,'[{"type":"moved","member":"solo","move":"draw","ms":39000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('f1f241e5d0b4bfa324ef9b8d',42,1798763324395,'solo','49c570858779',4,'[{"type":"moved","member":"solo","move":"3c+Th","ms":40000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('f1f241e5d0b4bfa324ef9b8d',43,1798763325395,'solo','68951e402c80',4,'[{"type":"moved","member":"solo","move":"draw","ms":41000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('f1f241e5d0b4bfa324ef9b8d',44,1798763326395,'solo','8bb2f24d5741',4,'[{"type":"moved","member":"solo","move":"redeal","ms":42000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('f1f241e5d0b4bfa324ef9b8d',45,1798763327395,'solo','ea9939c51b2c',4,'[{"type":"moved","member":"solo","move":"draw","ms":43000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('f1f241e5d0b4bfa324ef9b8d',46,1798763328395,'solo','27f71a3cdde2',4,'[{"type":"moved","member":"solo","move":"draw","ms":44000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('f1f241e5d0b4bfa324ef9b8d',47,1798763329395,'solo','4d16b4454e87',4,'[{"type":"moved","member":"solo","move":"draw","ms":45000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('f1f241e5d0b4bfa324ef9b8d',48,1798763330395,'solo','a3770850fd89',4,'[{"type":"moved","member":"solo","move":"4d+9s","ms":46000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('f1f241e5d0b4bfa324ef9b8d',49,1798763331395,'solo','c49e1e6b1c2a',4,'[{"type":"moved","member":"solo","move":"draw","ms":47000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('f1f241e5d0b4bfa324ef9b8d',50,1798763332395,'solo','79ee0108a4f4',4,'[{"type":"moved","member":"solo","move":"draw","ms":48000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('f1f241e5d0b4bfa324ef9b8d',51,1798763333395,'solo','d40d896cd27b',4,'[{"type":"moved","member":"solo","move":"draw","ms":49000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('f1f241e5d0b4bfa324ef9b8d',52,1798763334395,'solo','55d6038ca751',4,'[{"type":"moved","member":"solo","move":"4c+9h","ms":50000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('f1f241e5d0b4bfa324ef9b8d',53,1798763335395,'solo','d86ad0584137',4,'[{"type":"moved","member":"solo","move":"draw","ms":51000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('f1f241e5d0b4bfa324ef9b8d',54,1798763336395,'solo','d3d13ec3f0cb',4,'[{"type":"moved","member":"solo","move":"Jd+2h","ms":52000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('f1f241e5d0b4bfa324ef9b8d',55,1798763337395,'solo','54b87752d67c',4,'[{"type":"moved","member":"solo","move":"draw","ms":53000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('f1f241e5d0b4bfa324ef9b8d',56,1798763338395,'solo','24ee791df216',4,'[{"type":"moved","member":"solo","move":"draw","ms":54000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('f1f241e5d0b4bfa324ef9b8d',57,1798763339395,'solo','a936f6f77e77',4,'[{"type":"moved","member":"solo","move":"Qc+Ad","ms":55000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('f1f241e5d0b4bfa324ef9b8d',58,1798763340395,'solo','cf08bd9ad718',4,'[{"type":"moved","member":"solo","move":"draw","ms":56000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('f1f241e5d0b4bfa324ef9b8d',59,1798763341395,'solo','71e82e54a829',4,'[{"type":"moved","member":"solo","move":"draw","ms":57000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('f1f241e5d0b4bfa324ef9b8d',60,1798763342395,'solo','10ba656b937a',4,'[{"type":"moved","member":"solo","move":"draw","ms":58000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('f1f241e5d0b4bfa324ef9b8d',61,1798763343395,'solo','c7e2546362be',4,'[{"type":"moved","member":"solo","move":"2c+Jh","ms":59000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('f1f241e5d0b4bfa324ef9b8d',62,1798763344395,'solo','705ca63e34d1',4,'[{"type":"moved","member":"solo","move":"Kc","ms":60000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('f1f241e5d0b4bfa324ef9b8d',63,1798763345395,'solo','db012a1ebeab',4,'[{"type":"moved","member":"solo","move":"redeal","ms":61000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('f1f241e5d0b4bfa324ef9b8d',64,1798763346395,'solo','89afe457dfd8',4,'[{"type":"moved","member":"solo","move":"draw","ms":62000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('f1f241e5d0b4bfa324ef9b8d',65,1798763347395,'solo','96345b44e9df',4,'[{"type":"moved","member":"solo","move":"draw","ms":63000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('f1f241e5d0b4bfa324ef9b8d',66,1798763348395,'solo','d9d55c170a8b',4,'[{"type":"moved","member":"solo","move":"Qd+Ah","ms":64000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('f1f241e5d0b4bfa324ef9b8d',67,1798763349395,'solo','8ee306bcfdb4',4,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":2,"mode":"solo","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"Qd Qc Kc 3c 4c 2c Kd 5c 4d Jd Js 6h Qs 6d 2d 9c Td Jc 8c 6c 8s 4s 5d Qh 7s 9d Ks 7c 6s 4h Ac 8h Ah 9s Tc 2s 3s Ts 9h 2h 3h Ad 7h 3d 5h 8d Kh 7d As 5s Th Jh","deal_number":2,"ranked":false,"daily":null,"starts_at":1798763284395,"ends_at":null,"players":["solo"]},{"type":"board_of_run","terms":{"level":null,"deals":[],"allowance":3,"goal":null,"par":null},"first_deal":2,"earlier":{"boards":1,"points":1275,"taken":0,"moves":65,"dealt":1},"ms":65000,"assisted":false}]');
INSERT INTO "log" VALUES('f1f241e5d0b4bfa324ef9b8d',68,1798763350395,'solo','1ee062e0fc94',4,'[{"type":"moved","member":"solo","move":"draw","ms":66000,"covered":false,"coached":false}]');
INSERT INTO "log" VALUES('f1f241e5d0b4bfa324ef9b8d',69,1798763351395,'solo','bb4e8ef39efc',4,'[{"type":"run_ended","member":"solo","ms":67000}]');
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
INSERT INTO "members" VALUES('04466675e103845b6524e362','solo','797f7ffaf9368c9dce7a006465f0551f','','level:2',1,1,1798763311395,NULL,0,NULL,NULL);
INSERT INTO "members" VALUES('09e10a44dd14b5755dc64e1d','solo','797f7ffaf9368c9dce7a006465f0551f','','pyramid',1,1,1798763338118,NULL,0,NULL,NULL);
INSERT INTO "members" VALUES('3a045f6b56123a7d15071802','solo','797f7ffaf9368c9dce7a006465f0551f','','pharaoh',1,1,1798763336641,NULL,0,NULL,NULL);
INSERT INTO "members" VALUES('509d3dd4e75362c176854c99','solo','797f7ffaf9368c9dce7a006465f0551f','','giza',1,1,1798763355989,NULL,0,NULL,NULL);
INSERT INTO "members" VALUES('73a406cf7085cf467c81a68b','solo','797f7ffaf9368c9dce7a006465f0551f','','pyramid',0,1,1798763337535,NULL,0,NULL,NULL);
INSERT INTO "members" VALUES('7z47-74b5-km63','kioMQw51','guest-4e70fe4c06f74cafa953962266196cab','Zoë',NULL,0,3,1798763351607,NULL,0,NULL,NULL);
INSERT INTO "members" VALUES('7z47-74b5-km63','vpAhWcHD.472dc129e260605a','797f7ffaf9368c9dce7a006465f0551f','Keeper',NULL,0,2,1798763351483,NULL,0,NULL,NULL);
INSERT INTO "members" VALUES('a04172abc97fab19d385abc7','solo','797f7ffaf9368c9dce7a006465f0551f','','puzzle',0,1,1798763351844,NULL,0,NULL,NULL);
INSERT INTO "members" VALUES('d9df30f78d9bf4dee3ddbc52','solo','797f7ffaf9368c9dce7a006465f0551f','','pyramid',0,1,1798763337255,NULL,0,NULL,NULL);
INSERT INTO "members" VALUES('e372ec011af3ca005334c80a','solo','797f7ffaf9368c9dce7a006465f0551f','','run:pyramid?',1,1,1798763283395,NULL,0,NULL,NULL);
INSERT INTO "members" VALUES('f06fe019c089814bc2e6e9de','solo','797f7ffaf9368c9dce7a006465f0551f','','pyramid/2027-01-01',1,1,1798763351033,NULL,0,NULL,NULL);
INSERT INTO "members" VALUES('f1f241e5d0b4bfa324ef9b8d','solo','797f7ffaf9368c9dce7a006465f0551f','','run:pyramid?',1,1,1798763284395,NULL,0,NULL,NULL);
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
INSERT INTO "players" VALUES('797f7ffaf9368c9dce7a006465f0551f','{"theme":"day","nickname":"Keeper"}',1798763355989);
INSERT INTO "players" VALUES('guest-4e70fe4c06f74cafa953962266196cab','{"nickname":"Zoë"}',1798763355152);
CREATE TABLE puzzle_answers (
	table_code TEXT NOT NULL, 
	puzzle TEXT NOT NULL, 
	solved BOOLEAN NOT NULL, 
	at BIGINT NOT NULL, 
	PRIMARY KEY (table_code)
)
 WITHOUT ROWID

;
INSERT INTO "puzzle_answers" VALUES('a04172abc97fab19d385abc7','1',1,1798763351844);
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
INSERT INTO "results" VALUES('3a045f6b56123a7d15071802','solo',1,1,'solo','pharaoh','',137,'9d44337567382012000d211a',NULL,0,'won',28,28,31,3100,3100,0,1,1,1798763336641,1798763336641,NULL,NULL);
INSERT INTO "results" VALUES('73a406cf7085cf467c81a68b','solo',1,1,'solo','pyramid','',8,'f25c6e46d514f7d808fccf77',NULL,0,'left',0,28,1,0,0,0,1,1,1798763337535,1798763338166,NULL,NULL);
INSERT INTO "results" VALUES('7z47-74b5-km63','kioMQw51',1,4,'race','pyramid','',NULL,'c833b35c382cfd72d53549ea',NULL,1,'gave_up',0,28,1,291,0,0,0,2,1798763354683,1798763354974,NULL,NULL);
INSERT INTO "results" VALUES('7z47-74b5-km63','vpAhWcHD.472dc129e260605a',1,4,'race','pyramid','',NULL,'c833b35c382cfd72d53549ea',NULL,1,'gave_up',0,28,1,205,0,0,0,2,1798763354683,1798763354974,NULL,NULL);
INSERT INTO "results" VALUES('d9df30f78d9bf4dee3ddbc52','solo',1,1,'solo','pyramid','passes=2',7,'5358e64c0d37c86bb9b465ed',NULL,0,'gave_up',0,28,1,200,0,0,1,1,1798763337255,1798763337359,NULL,NULL);
INSERT INTO "results" VALUES('f06fe019c089814bc2e6e9de','solo',1,1,'solo','pyramid','',NULL,'9680f9da9827d63af91038b1','2027-01-01',1,'gave_up',0,28,1,236,0,0,1,1,1798763351033,1798763351269,NULL,NULL);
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
INSERT INTO "runs" VALUES('797f7ffaf9368c9dce7a006465f0551f','22c0abfd6217ce2c8936724c','pyramid','{}',1275,1,0,'[2]','[["4s+9d","Ks","draw","6c+7s","7c+6s","8s+5d","draw","9c+4h","draw","Qh+Ac","2d+Jc","draw","draw","draw","draw","draw","draw","Td+3s","Js+2s","draw","draw","draw","draw","draw","draw","6h+7h","Kd","draw","draw","8c+5h","draw","draw","Kh","draw","6d+7d","draw","Qs+As","5c+8d","draw","draw","3c+Th","draw","redeal","draw","draw","draw","4d+9s","draw","draw","draw","4c+9h","draw","Jd+2h","draw","draw","Qc+Ad","draw","draw","draw","2c+Jh","Kc","redeal","draw","draw","Qd+Ah"]]',1798763355331);
INSERT INTO "runs" VALUES('797f7ffaf9368c9dce7a006465f0551f','74b84ee88a4b78fe677201c0','pyramid','{}',1275,1,0,'[2,2]','[["4s+9d","Ks","draw","6c+7s","7c+6s","8s+5d","draw","9c+4h","draw","Qh+Ac","2d+Jc","draw","draw","draw","draw","draw","draw","Td+3s","Js+2s","draw","draw","draw","draw","draw","draw","6h+7h","Kd","draw","draw","8c+5h","draw","draw","Kh","draw","6d+7d","draw","Qs+As","5c+8d","draw","draw","3c+Th","draw","redeal","draw","draw","draw","4d+9s","draw","draw","draw","4c+9h","draw","Jd+2h","draw","draw","Qc+Ad","draw","draw","draw","2c+Jh","Kc","redeal","draw","draw","Qd+Ah"],["draw"]]',1798763351395);
CREATE TABLE sessions (
	token_hash TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (token_hash)
);
INSERT INTO "sessions" VALUES('de1ac31d6889e6b8a89fca4f799b086fcdd97364885a5aa5889d88829db2b978','797f7ffaf9368c9dce7a006465f0551f',1798763337023);
INSERT INTO "sessions" VALUES('43ff7a1d0bafdd25c54a4cdba11357764c0b7bd02661463fcb074bc7684eba77','797f7ffaf9368c9dce7a006465f0551f',1798763337930);
CREATE TABLE solutions_seen (
	player_id TEXT NOT NULL, 
	level TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	PRIMARY KEY (player_id, level)
);
INSERT INTO "solutions_seen" VALUES('797f7ffaf9368c9dce7a006465f0551f','2',1798763311395);
CREATE TABLE spells (
	began_at BIGINT NOT NULL, 
	seen_at BIGINT NOT NULL, 
	PRIMARY KEY (began_at)
);
INSERT INTO "spells" VALUES(0,1799022556298);
CREATE TABLE tables (
	code TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	snapshot_seq INTEGER NOT NULL, 
	due_at BIGINT, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (code)
);
INSERT INTO "tables" VALUES('3a045f6b56123a7d15071802','solo',1,NULL,1798763336641);
INSERT INTO "tables" VALUES('d9df30f78d9bf4dee3ddbc52','solo',1,NULL,1798763337255);
INSERT INTO "tables" VALUES('73a406cf7085cf467c81a68b','solo',1,NULL,1798763337535);
INSERT INTO "tables" VALUES('09e10a44dd14b5755dc64e1d','solo',1,NULL,1798763338118);
INSERT INTO "tables" VALUES('f06fe019c089814bc2e6e9de','solo',1,NULL,1798763351033);
INSERT INTO "tables" VALUES('7z47-74b5-km63','friends',4,NULL,1798763351355);
INSERT INTO "tables" VALUES('04466675e103845b6524e362','solo',1,NULL,1798763311395);
INSERT INTO "tables" VALUES('f1f241e5d0b4bfa324ef9b8d','solo',67,NULL,1798763284395);
INSERT INTO "tables" VALUES('e372ec011af3ca005334c80a','solo',67,NULL,1798763283395);
INSERT INTO "tables" VALUES('a04172abc97fab19d385abc7','solo',1,NULL,1798763351844);
INSERT INTO "tables" VALUES('509d3dd4e75362c176854c99','solo',1,NULL,1798763355989);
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
INSERT INTO "tries" VALUES('04466675e103845b6524e362','2','pyramid','',1819850096,'won',23,28,2,340,0,1,40,40000,1,1798763311395,1798763351395);
INSERT INTO "tries" VALUES('e372ec011af3ca005334c80a',NULL,'pyramid','',2,'playing',0,28,0,1275,1,2,66,68000,1,1798763283395,1798763351395);
INSERT INTO "tries" VALUES('f1f241e5d0b4bfa324ef9b8d',NULL,'pyramid','',2,'ended',0,28,0,1275,1,2,66,67000,0,1798763284395,1798763351395);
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
CREATE INDEX ix_reports_player_id ON reports (player_id);
CREATE INDEX ix_reports_subject ON reports (subject);
CREATE INDEX ix_reports_reporter_id ON reports (reporter_id);
CREATE INDEX ix_reports_at ON reports (at);
CREATE INDEX ix_report_lines_player_id ON report_lines (player_id);
CREATE INDEX ix_acts_until ON acts (until);
CREATE INDEX ix_acts_subject ON acts (subject);
CREATE INDEX ix_acts_table_code ON acts (table_code);
CREATE INDEX ix_acts_player_id ON acts (player_id);
CREATE INDEX ix_acts_at ON acts (at);
CREATE INDEX ix_members_replies_to ON members (replies_to) WHERE replies_to IS NOT NULL;
CREATE UNIQUE INDEX ix_circles_code ON circles (code);
CREATE INDEX ix_circles_maker_id ON circles (maker_id);
CREATE INDEX ix_circle_members_player_id ON circle_members (player_id);
COMMIT;
