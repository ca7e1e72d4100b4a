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
INSERT INTO "accounts" VALUES('91935c216d5ffcef087db3a90d7d6ec2','keeper','keeper','$argon2id$v=19$m=8,t=1,p=1$MvQMzg3TqRw$5nHWXg','43a9fb5e3c943ec1562c7c3d6b2b025fa1e6521ba5e4861963d30749bcb8d0e7',1798750226141);
CREATE TABLE activity (
	day INTEGER NOT NULL, 
	players INTEGER NOT NULL, 
	returning_players INTEGER NOT NULL, 
	games INTEGER NOT NULL, 
	races INTEGER NOT NULL, 
	counted_at BIGINT NOT NULL, 
	PRIMARY KEY (day)
);
INSERT INTO "activity" VALUES(20792,0,0,0,0,1799009435599);
INSERT INTO "activity" VALUES(20793,0,0,0,0,1799009435599);
INSERT INTO "activity" VALUES(20794,0,0,0,0,1799009435599);
INSERT INTO "activity" VALUES(20795,0,0,0,0,1799009435599);
INSERT INTO "activity" VALUES(20796,0,0,0,0,1799009435599);
INSERT INTO "activity" VALUES(20797,0,0,0,0,1799009435599);
INSERT INTO "activity" VALUES(20798,0,0,0,0,1799009435599);
INSERT INTO "activity" VALUES(20799,0,0,0,0,1799009435599);
INSERT INTO "activity" VALUES(20800,0,0,0,0,1799009435599);
INSERT INTO "activity" VALUES(20801,0,0,0,0,1799009435599);
INSERT INTO "activity" VALUES(20802,0,0,0,0,1799009435599);
INSERT INTO "activity" VALUES(20803,0,0,0,0,1799009435599);
INSERT INTO "activity" VALUES(20804,0,0,0,0,1799009435599);
INSERT INTO "activity" VALUES(20805,0,0,0,0,1799009435599);
INSERT INTO "activity" VALUES(20806,0,0,0,0,1799009435599);
INSERT INTO "activity" VALUES(20807,0,0,0,0,1799009435599);
INSERT INTO "activity" VALUES(20808,0,0,0,0,1799009435599);
INSERT INTO "activity" VALUES(20809,0,0,0,0,1799009435599);
INSERT INTO "activity" VALUES(20810,0,0,0,0,1799009435599);
INSERT INTO "activity" VALUES(20811,0,0,0,0,1799009435599);
INSERT INTO "activity" VALUES(20812,0,0,0,0,1799009435599);
INSERT INTO "activity" VALUES(20813,0,0,0,0,1799009435599);
INSERT INTO "activity" VALUES(20814,0,0,0,0,1799009435599);
INSERT INTO "activity" VALUES(20815,0,0,0,0,1799009435599);
INSERT INTO "activity" VALUES(20816,0,0,0,0,1799009435599);
INSERT INTO "activity" VALUES(20817,0,0,0,0,1799009435599);
INSERT INTO "activity" VALUES(20818,2,0,6,1,1799009435599);
INSERT INTO "activity" VALUES(20819,0,0,0,0,1799009435599);
INSERT INTO "activity" VALUES(20820,0,0,0,0,1799009435599);
INSERT INTO "activity" VALUES(20821,0,0,0,0,1799009435599);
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
INSERT INTO "chat" VALUES('zv3t-n784-wvf9',200,1798750232190,'joined','HW40Wddr.562ecf03b412dd14','','seated','{}');
INSERT INTO "chat" VALUES('zv3t-n784-wvf9',300,1798750232208,'joined','0IdwZNGK','','seated','{}');
INSERT INTO "chat" VALUES('zv3t-n784-wvf9',600,1798750235253,'said','HW40Wddr.562ecf03b412dd14','Good luck 🂡',NULL,NULL);
INSERT INTO "chat" VALUES('zv3t-n784-wvf9',900,1798750235276,'said','0IdwZNGK','Good luck 🂡',NULL,NULL);
INSERT INTO "chat" VALUES('zv3t-n784-wvf9',1100,1798750235293,'result',NULL,'','no_score','{"round":1}');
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
INSERT INTO "daily_deals" VALUES('2026-12-31','pyramid','6d Ks 7s 7d Jc Ts 4s As 9s Td Kc Ah Qd 2s 7h Kd 5h Qs 5d Ac 9d 2d Qc Jd 3s Js 4c 6c Th 9h Tc 6h Ad 2h 2c Jh 3c 5s 4d 8c 9c Kh 8s 7c 8d 6s 8h 3d Qh 4h 5c 3h','{"bots":{"casual":{"score":23,"moves":72},"steady":{"score":27,"moves":70},"expert":{"score":28,"moves":71}},"fewest_moves":71}');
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
INSERT INTO "level_results" VALUES('91935c216d5ffcef087db3a90d7d6ec2','1',3,0,'[["Kh","Kc","9h+4d","draw","draw","draw","draw","draw","draw","draw","draw","draw","6h+7d","8s+5c","Kd","draw","draw","draw","draw","5s+8d"]]',1798750235341);
INSERT INTO "level_results" VALUES('91935c216d5ffcef087db3a90d7d6ec2','2',2,1,'[["4h+9s","7d+6h","8c+5d","draw","9c+4c","draw","draw","draw","Kd","draw","draw","draw","draw","draw","draw","draw","9d+4s","8d+5c","draw","draw","9h+4d","Js+2s","Ah+Qd","7s+6c","Jd+2h","As+Qc","3c+Td","6s+7h","Ts+3d","draw","draw","draw","draw","draw","draw","Ks","draw","draw","draw","2d+Jc"]]',1798750231364);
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
INSERT INTO "log" VALUES('0c26583ceab5880eed061a02',1,1798750191364,'solo','open',4,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"Kh Jh 8h 5h Ts 7c 2d Jd 3c 6s As 7s Js 8d 2h Ah Qd 9h 9d 9c 8c 5c 2s 4h 5d 7d 9s 6h 4c 2c 6d Kd Qs Tc 3d 7h Td Qc 4s 6c 4d 3h 3s Ac Qh 8s Ks Ad Th Jc 5s Kc","deal_number":1819850096,"ranked":false,"daily":null,"starts_at":1798750191364,"ends_at":null,"players":["solo"]},{"type":"board_of_run","terms":{"level":2,"deals":[1819850096],"allowance":1,"goal":{"kind":"rank","need":3,"rank":"J"},"par":44},"first_deal":1819850096,"earlier":{"boards":0,"points":0,"taken":0,"moves":0,"dealt":0},"ms":0,"assisted":false},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('0c26583ceab5880eed061a02',2,1798750191364,'solo','848c48a11660',4,'[{"type":"solution_seen","member":"solo"}]');
INSERT INTO "log" VALUES('0c26583ceab5880eed061a02',3,1798750192364,'solo','0aa97e36278b',4,'[{"type":"moved","member":"solo","move":"4h+9s","ms":1000,"covered":false}]');
INSERT INTO "log" VALUES('0c26583ceab5880eed061a02',4,1798750193364,'solo','847ee6b2e5e0',4,'[{"type":"moved","member":"solo","move":"7d+6h","ms":2000,"covered":false}]');
INSERT INTO "log" VALUES('0c26583ceab5880eed061a02',5,1798750194364,'solo','de20d683e92b',4,'[{"type":"moved","member":"solo","move":"8c+5d","ms":3000,"covered":false}]');
INSERT INTO "log" VALUES('0c26583ceab5880eed061a02',6,1798750195364,'solo','1786315a31ba',4,'[{"type":"moved","member":"solo","move":"draw","ms":4000,"covered":false}]');
INSERT INTO "log" VALUES('0c26583ceab5880eed061a02',7,1798750196364,'solo','8774c4a1cfb7',4,'[{"type":"moved","member":"solo","move":"9c+4c","ms":5000,"covered":false}]');
INSERT INTO "log" VALUES('0c26583ceab5880eed061a02',8,1798750197364,'solo','98114e522e0f',4,'[{"type":"moved","member":"solo","move":"draw","ms":6000,"covered":false}]');
INSERT INTO "log" VALUES('0c26583ceab5880eed061a02',9,1798750198364,'solo','bbfbc5ff112f',4,'[{"type":"moved","member":"solo","move":"draw","ms":7000,"covered":false}]');
INSERT INTO "log" VALUES('0c26583ceab5880eed061a02',10,1798750199364,'solo','9f9afe410242',4,'[{"type":"moved","member":"solo","move":"draw","ms":8000,"covered":false}]');
INSERT INTO "log" VALUES('0c26583ceab5880eed061a02',11,1798750200364,'solo','dafb1314a14c',4,'[{"type":"moved","member":"solo","move":"Kd","ms":9000,"covered":false}]');
INSERT INTO "log" VALUES('0c26583ceab5880eed061a02',12,1798750201364,'solo','af073dab04de',4,'[{"type":"moved","member":"solo","move":"draw","ms":10000,"covered":false}]');
INSERT INTO "log" VALUES('0c26583ceab5880eed061a02',13,1798750202364,'solo','1e1f5734d666',4,'[{"type":"moved","member":"solo","move":"draw","ms":11000,"covered":false}]');
INSERT INTO "log" VALUES('0c26583ceab5880eed061a02',14,1798750203364,'solo','3614458e4c5f',4,'[{"type":"moved","member":"solo","move":"draw","ms":12000,"covered":false}]');
INSERT INTO "log" VALUES('0c26583ceab5880eed061a02',15,1798750204364,'solo','fc51100e9e83',4,'[{"type":"moved","member":"solo","move":"draw","ms":13000,"covered":false}]');
INSERT INTO "log" VALUES('0c26583ceab5880eed061a02',16,1798750205364,'solo','15d2324990b8',4,'[{"type":"moved","member":"solo","move":"draw","ms":14000,"covered":false}]');
INSERT INTO "log" VALUES('0c26583ceab5880eed061a02',17,1798750206364,'solo','990e9cba26ee',4,'[{"type":"moved","member":"solo","move":"draw","ms":15000,"covered":false}]');
INSERT INTO "log" VALUES('0c26583ceab5880eed061a02',18,1798750207364,'solo','8c911e06d685',4,'[{"type":"moved","member":"solo","move":"draw","ms":16000,"covered":false}]');
INSERT INTO "log" VALUES('0c26583ceab5880eed061a02',19,1798750208364,'solo','a91d487238bd',4,'[{"type":"moved","member":"solo","move":"9d+4s","ms":17000,"covered":false}]');
INSERT INTO "log" VALUES('0c26583ceab5880eed061a02',20,1798750209364,'solo','aa9b7a1894ff',4,'[{"type":"moved","member":"solo","move":"8d+5c","ms":18000,"covered":false}]');
INSERT INTO "log" VALUES('0c26583ceab5880eed061a02',21,1798750210364,'solo','1be0f227d26f',4,'[{"type":"moved","member":"solo","move":"draw","ms":19000,"covered":false}]');
INSERT INTO "log" VALUES('0c26583ceab5880eed061a02',22,1798750211364,'solo','2e9951f328a1',4,'[{"type":"moved","member":"solo","move":"draw","ms":20000,"covered":false}]');
INSERT INTO "log" VALUES('0c26583ceab5880eed061a02',23,1798750212364,'solo','0f424b8f426c',4,'[{"type":"moved","member":"solo","move":"9h+4d","ms":21000,"covered":false}]');
INSERT INTO "log" VALUES('0c26583ceab5880eed061a02',24,1798750213364,'solo','ba97f0e9aa4e',4,'[{"type":"moved","member":"solo","move":"Js+2s","ms":22000,"covered":false}]');
INSERT INTO "log" VALUES('0c26583ceab5880eed061a02',25,1798750214364,'solo','e518b44a8da9',4,'[{"type":"moved","member":"solo","move":"Ah+Qd","ms":23000,"covered":false}]');
INSERT INTO "log" VALUES('0c26583ceab5880eed061a02',26,1798750215364,'solo','60748729f605',4,'[{"type":"moved","member":"solo","move":"7s+6c","ms":24000,"covered":false}]');
INSERT INTO "log" VALUES('0c26583ceab5880eed061a02',27,1798750216364,'solo','293db06e38df',4,'[{"type":"moved","member":"solo","move":"Jd+2h","ms":25000,"covered":false}]');
INSERT INTO "log" VALUES('0c26583ceab5880eed061a02',28,1798750217364,'solo','73c4543192ba',4,'[{"type":"moved","member":"solo","move":"As+Qc","ms":26000,"covered":false}]');
INSERT INTO "log" VALUES('0c26583ceab5880eed061a02',29,1798750218364,'solo','8e1724320a92',4,'[{"type":"moved","member":"solo","move":"3c+Td","ms":27000,"covered":false}]');
INSERT INTO "log" VALUES('0c26583ceab5880eed061a02',30,1798750219364,'solo','22098f17af71',4,'[{"type":"moved","member":"solo","move":"6s+7h","ms":28000,"covered":false}]');
INSERT INTO "log" VALUES('0c26583ceab5880eed061a02',31,1798750220364,'solo','0d3dec7c62cd',4,'[{"type":"moved","member":"solo","move":"Ts+3d","ms":29000,"covered":false}]');
INSERT INTO "log" VALUES('0c26583ceab5880eed061a02',32,1798750221364,'solo','7a192fd032c5',4,'[{"type":"moved","member":"solo","move":"draw","ms":30000,"covered":false}]');
INSERT INTO "log" VALUES('0c26583ceab5880eed061a02',33,1798750222364,'solo','847fb218992e',4,'[{"type":"moved","member":"solo","move":"draw","ms":31000,"covered":false}]');
INSERT INTO "log" VALUES('0c26583ceab5880eed061a02',34,1798750223364,'solo','20fa08599c43',4,'[{"type":"moved","member":"solo","move":"draw","ms":32000,"covered":false}]');
INSERT INTO "log" VALUES('0c26583ceab5880eed061a02',35,1798750224364,'solo','f742d6e7a316',4,'[{"type":"moved","member":"solo","move":"draw","ms":33000,"covered":false}]');
INSERT INTO "log" VALUES('0c26583ceab5880eed061a02',36,1798750225364,'solo','5ef30036f917',4,'[{"type":"moved","member":"solo","move":"draw","ms":34000,"covered":false}]');
INSERT INTO "log" VALUES('0c26583ceab5880eed061a02',37,1798750226364,'solo','3457648589df',4,'[{"type":"moved","member":"solo","move":"draw","ms":35000,"covered":false}]');
INSERT INTO "log" VALUES('0c26583ceab5880eed061a02',38,1798750227364,'solo','7c776a0381c3',4,'[{"type":"moved","member":"solo","move":"Ks","ms":36000,"covered":false}]');
INSERT INTO "log" VALUES('0c26583ceab5880eed061a02',39,1798750228364,'solo','0307bf3183ec',4,'[{"type":"moved","member":"solo","move":"draw","ms":37000,"covered":false}]');
INSERT INTO "log" VALUES('0c26583ceab5880eed061a02',40,1798750229364,'solo','e5bdf2345901',4,'[{"type":"moved","member":"solo","move":"draw","ms":38000,"covered":false}]');
INSERT INTO "log" VALUES('0c26583ceab5880eed061a02',41,1798750230364,'solo','dbdaa485b855',4,'[{"type":"moved","member":"solo","move":"draw","ms":39000,"covered":false}]');
INSERT INTO "log" VALUES('0c26583ceab5880eed061a02',42,1798750231364,'solo','11c801221690',4,'[{"type":"moved","member":"solo","move":"2d+Jc","ms":40000,"covered":false}]');
INSERT INTO "log" VALUES('1a5ca502daef0a972b11ba9f',1,1798750163364,'solo','open',4,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"Qd Qc Kc 3c 4c 2c Kd 5c 4d Jd Js 6h Qs 6d 2d 9c Td Jc 8c 6c 8s 4s 5d Qh 7s 9d Ks 7c 6s 4h Ac 8h Ah 9s Tc 2s 3s Ts 9h 2h 3h Ad 7h 3d 5h 8d Kh 7d As 5s Th Jh","deal_number":2,"ranked":false,"daily":null,"starts_at":1798750163364,"ends_at":null,"players":["solo"]},{"type":"board_of_run","terms":{"level":null,"deals":[],"allowance":3,"goal":null,"par":null},"first_deal":2,"earlier":{"boards":0,"points":0,"taken":0,"moves":0,"dealt":0},"ms":0,"assisted":false},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('1a5ca502daef0a972b11ba9f',2,1798750163364,'solo','5dddeb1d0f76',4,'[{"type":"moved","member":"solo","move":"4s+9d","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('1a5ca502daef0a972b11ba9f',3,1798750164364,'solo','33effab8ef31',4,'[{"type":"moved","member":"solo","move":"Ks","ms":1000,"covered":false}]');
INSERT INTO "log" VALUES('1a5ca502daef0a972b11ba9f',4,1798750165364,'solo','15fdd2489a8a',4,'[{"type":"moved","member":"solo","move":"draw","ms":2000,"covered":false}]');
INSERT INTO "log" VALUES('1a5ca502daef0a972b11ba9f',5,1798750166364,'solo','e7208f0bee7b',4,'[{"type":"moved","member":"solo","move":"6c+7s","ms":3000,"covered":false}]');
INSERT INTO "log" VALUES('1a5ca502daef0a972b11ba9f',6,1798750167364,'solo','eb3518c9d820',4,'[{"type":"moved","member":"solo","move":"7c+6s","ms":4000,"covered":false}]');
INSERT INTO "log" VALUES('1a5ca502daef0a972b11ba9f',7,1798750168364,'solo','9fbce2745c0e',4,'[{"type":"moved","member":"solo","move":"8s+5d","ms":5000,"covered":false}]');
INSERT INTO "log" VALUES('1a5ca502daef0a972b11ba9f',8,1798750169364,'solo','7c19b4b5496e',4,'[{"type":"moved","member":"solo","move":"draw","ms":6000,"covered":false}]');
INSERT INTO "log" VALUES('1a5ca502daef0a972b11ba9f',9,1798750170364,'solo','0c87174e7057',4,'[{"type":"moved","member":"solo","move":"9c+4h","ms":7000,"covered":false}]');
INSERT INTO "log" VALUES('1a5ca502daef0a972b11ba9f',10,1798750171364,'solo','1540da5f93c2',4,'[{"type":"moved","member":"solo","move":"draw","ms":8000,"covered":false}]');
INSERT INTO "log" VALUES('1a5ca502daef0a972b11ba9f',11,1798750172364,'solo','c769dd662faa',4,'[{"type":"moved","member":"solo","move":"Qh+Ac","ms":9000,"covered":false}]');
INSERT INTO "log" VALUES('1a5ca502daef0a972b11ba9f',12,1798750173364,'solo','67da097c6936',4,'[{"type":"moved","member":"solo","move":"2d+Jc","ms":10000,"covered":false}]');
INSERT INTO "log" VALUES('1a5ca502daef0a972b11ba9f',13,1798750174364,'solo','53280dfd201e',4,'[{"type":"moved","member":"solo","move":"draw","ms":11000,"covered":false}]');
INSERT INTO "log" VALUES('1a5ca502daef0a972b11ba9f',14,1798750175364,'solo','6e06ae667a32',4,'[{"type":"moved","member":"solo","move":"draw","ms":12000,"covered":false}]');
INSERT INTO "log" VALUES('1a5ca502daef0a972b11ba9f',15,1798750176364,'solo','d7806e9bb0c8',4,'[{"type":"moved","member":"solo","move":"draw","ms":13000,"covered":false}]');
INSERT INTO "log" VALUES('1a5ca502daef0a972b11ba9f',16,1798750177364,'solo','0f93d6413c00',4,'[{"type":"moved","member":"solo","move":"draw","ms":14000,"covered":false}]');
INSERT INTO "log" VALUES('1a5ca502daef0a972b11ba9f',17,1798750178364,'solo','1014e7772b73',4,'[{"type":"moved","member":"solo","move":"draw","ms":15000,"covered":false}]');
INSERT INTO "log" VALUES('1a5ca502daef0a972b11ba9f',18,1798750179364,'solo','05a5b187730d',4,'[{"type":"moved","member":"solo","move":"draw","ms":16000,"covered":false}]');
INSERT INTO "log" VALUES('1a5ca502daef0a972b11ba9f',19,1798750180364,'solo','760a1a025df4',4,'[{"type":"moved","member":"solo","move":"Td+3s","ms":17000,"covered":false}]');
INSERT INTO "log" VALUES('1a5ca502daef0a972b11ba9f',20,1798750181364,'solo','2a49e2418415',4,'[{"type":"moved","member":"solo","move":"Js+2s","ms":18000,"covered":false}]');
INSERT INTO "log" VALUES('1a5ca502daef0a972b11ba9f',21,1798750182364,'solo','5166c2ced053',4,'[{"type":"moved","member":"solo","move":"draw","ms":19000,"covered":false}]');
INSERT INTO "log" VALUES('1a5ca502daef0a972b11ba9f',22,1798750183364,'solo','0f5bb2c85fd5',4,'[{"type":"moved","member":"solo","move":"draw","ms":20000,"covered":false}]');
INSERT INTO "log" VALUES('1a5ca502daef0a972b11ba9f',23,1798750184364,'solo','2de56696e3c6',4,'[{"type":"moved","member":"solo","move":"draw","ms":21000,"covered":false}]');
INSERT INTO "log" VALUES('1a5ca502daef0a972b11ba9f',24,1798750185364,'solo','4315feee0cb5',4,'[{"type":"moved","member":"solo","move":"draw","ms":22000,"covered":false}]');
INSERT INTO "log" VALUES('1a5ca502daef0a972b11ba9f',25,1798750186364,'solo','409ed17fea99',4,'[{"type":"moved","member":"solo","move":"draw","ms":23000,"covered":false}]');
INSERT INTO "log" VALUES('1a5ca502daef0a972b11ba9f',26,1798750187364,'solo','123098fd5d37',4,'[{"type":"moved","member":"solo","move":"draw","ms":24000,"covered":false}]');
INSERT INTO "log" VALUES('1a5ca502daef0a972b11ba9f',27,1798750188364,'solo','ad290521deee',4,'[{"type":"moved","member":"solo","move":"6h+7h","ms":25000,"covered":false}]');
INSERT INTO "log" VALUES('1a5ca502daef0a972b11ba9f',28,1798750189364,'solo','919f3b1f3fa9',4,'[{"type":"moved","member":"solo","move":"Kd","ms":26000,"covered":false}]');
INSERT INTO "log" VALUES('1a5ca502daef0a972b11ba9f',29,1798750190364,'solo','58c773be4766',4,'[{"type":"moved","member":"solo","move":"draw","ms":27000,"covered":false}]');
INSERT INTO "log" VALUES('1a5ca502daef0a972b11ba9f',30,1798750191364,'solo','e8cbadc8c59c',4,'[{"type":"moved","member":"solo","move":"draw","ms":28000,"covered":false}]');
INSERT INTO "log" VALUES('1a5ca502daef0a972b11ba9f',31,1798750192364,'solo','3038d0d39204',4,'[{"type":"moved","member":"solo","move":"8c+5h","ms":29000,"covered":false}]');
INSERT INTO "log" VALUES('1a5ca502daef0a972b11ba9f',32,1798750193364,'solo','27d20fe917d4',4,'[{"type":"moved","member":"solo","move":"draw","ms":30000,"covered":false}]');
INSERT INTO "log" VALUES('1a5ca502daef0a972b11ba9f',33,1798750194364,'solo','92112d833f65',4,'[{"type":"moved","member":"solo","move":"draw","ms":31000,"covered":false}]');
INSERT INTO "log" VALUES('1a5ca502daef0a972b11ba9f',34,1798750195364,'solo','02ac83ebf511',4,'[{"type":"moved","member":"solo","move":"Kh","ms":32000,"covered":false}]');
INSERT INTO "log" VALUES('1a5ca502daef0a972b11ba9f',35,1798750196364,'solo','d86b553103cf',4,'[{"type":"moved","member":"solo","move":"draw","ms":33000,"covered":false}]');
INSERT INTO "log" VALUES('1a5ca502daef0a972b11ba9f',36,1798750197364,'solo','bfc561499a98',4,'[{"type":"moved","member":"solo","move":"6d+7d","ms":34000,"covered":false}]');
INSERT INTO "log" VALUES('1a5ca502daef0a972b11ba9f',37,1798750198364,'solo','4d5368f840dc',4,'[{"type":"moved","member":"solo","move":"draw","ms":35000,"covered":false}]');
INSERT INTO "log" VALUES('1a5ca502daef0a972b11ba9f',38,1798750199364,'solo','fab5a564553c',4,'[{"type":"moved","member":"solo","move":"Qs+As","ms":36000,"covered":false}]');
INSERT INTO "log" VALUES('1a5ca502daef0a972b11ba9f',39,1798750200364,'solo','84acc3bf35f9',4,'[{"type":"moved","member":"solo","move":"5c+8d","ms":37000,"covered":false}]');
INSERT INTO "log" VALUES('1a5ca502daef0a972b11ba9f',40,1798750201364,'solo','cc12a1e651cd',4,'[{"type":"moved","member":"solo","move":"draw","ms":38000,"covered":false}]');
INSERT INTO "log" VALUES('1a5ca502daef0a972b11ba9f',41,1798750202364,'solo','f4ec07504b59',4,'[{"type":"moved","member":"solo","move":"draw","ms":39000,"covered":false}]');
INSERT INTO "log" VALUES('1a5ca502daef0a972b11ba9f',42,1798750203364,'solo','d6ecf279c5e4',4,'[{"type":"moved","member":"solo","move":"3c+Th","ms":40000,"covered":false}]');
INSERT INTO "log" VALUES('1a5ca502daef0a972b11ba9f',43,1798750204364,'solo','a78a8a7aa8a3',4,'[{"type":"moved","member":"solo","move":"draw","ms":41000,"covered":false}]');
INSERT INTO "log" VALUES('1a5ca502daef0a972b11ba9f',44,1798750205364,'solo','ed84192c5c68',4,'[{"type":"moved","member":"solo","move":"redeal","ms":42000,"covered":false}]');
INSERT INTO "log" VALUES('1a5ca502daef0a972b11ba9f',45,1798750206364,'solo','06ea5fcbbdb8',4,'[{"type":"moved","member":"solo","move":"draw","ms":43000,"covered":false}]');
INSERT INTO "log" VALUES('1a5ca502daef0a972b11ba9f',46,1798750207364,'solo','ef7a2cad1b90',4,'[{"type":"moved","member":"solo","move":"draw","ms":44000,"covered":false}]');
INSERT INTO "log" VALUES('1a5ca502daef0a972b11ba9f',47,1798750208364,'solo','0c906d995264',4,'[{"type":"moved","member":"solo","move":"draw","ms":45000,"covered":false}]');
INSERT INTO "log" VALUES('1a5ca502daef0a972b11ba9f',48,1798750209364,'solo','2493bfa93b64',4,'[{"type":"moved","member":"solo","move":"4d+9s","ms":46000,"covered":false}]');
INSERT INTO "log" VALUES('1a5ca502daef0a972b11ba9f',49,1798750210364,'solo','e231b54db121',4,'[{"type":"moved","member":"solo","move":"draw","ms":47000,"covered":false}]');
INSERT INTO "log" VALUES('1a5ca502daef0a972b11ba9f',50,1798750211364,'solo','01e5ae53d8d1',4,'[{"type":"moved","member":"solo","move":"draw","ms":48000,"covered":false}]');
INSERT INTO "log" VALUES('1a5ca502daef0a972b11ba9f',51,1798750212364,'solo','da33529196dc',4,'[{"type":"moved","member":"solo","move":"draw","ms":49000,"covered":false}]');
INSERT INTO "log" VALUES('1a5ca502daef0a972b11ba9f',52,1798750213364,'solo','6f98f106d2e4',4,'[{"type":"moved","member":"solo","move":"4c+9h","ms":50000,"covered":false}]');
INSERT INTO "log" VALUES('1a5ca502daef0a972b11ba9f',53,1798750214364,'solo','757f2bf6d94e',4,'[{"type":"moved","member":"solo","move":"draw","ms":51000,"covered":false}]');
INSERT INTO "log" VALUES('1a5ca502daef0a972b11ba9f',54,1798750215364,'solo','ebbc3d2764cb',4,'[{"type":"moved","member":"solo","move":"Jd+2h","ms":52000,"covered":false}]');
INSERT INTO "log" VALUES('1a5ca502daef0a972b11ba9f',55,1798750216364,'solo','c4d43ee6bfb4',4,'[{"type":"moved","member":"solo","move":"draw","ms":53000,"covered":false}]');
INSERT INTO "log" VALUES('1a5ca502daef0a972b11ba9f',56,1798750217364,'solo','cef10cc568f8',4,'[{"type":"moved","member":"solo","move":"draw","ms":54000,"covered":false}]');
INSERT INTO "log" VALUES('1a5ca502daef0a972b11ba9f',57,1798750218364,'solo','26cd4f94db28',4,'[{"type":"moved","member":"solo","move":"Qc+Ad","ms":55000,"covered":false}]');
INSERT INTO "log" VALUES('1a5ca502daef0a972b11ba9f',58,1798750219364,'solo','3b5b4b379db9',4,'[{"type":"moved","member":"solo","move":"draw","ms":56000,"covered":false}]');
INSERT INTO "log" VALUES('1a5ca502daef0a972b11ba9f',59,1798750220364,'solo','867b5c182ca0',4,'[{"type":"moved","member":"solo","move":"draw","ms":57000,"covered":false}]');
INSERT INTO "log" VALUES('1a5ca502daef0a972b11ba9f',60,1798750221364,'solo','0ec5b4e9627a',4,'[{"type":"moved","member":"solo","move":"draw","ms":58000,"covered":false}]');
INSERT INTO "log" VALUES('1a5ca502daef0a972b11ba9f',61,1798750222364,'solo','72dea0977cdc',4,'[{"type":"moved","member":"solo","move":"2c+Jh","ms":59000,"covered":false}]');
INSERT INTO "log" VALUES('1a5ca502daef0a972b11ba9f',62,1798750223364,'solo','a7975c311718',4,'[{"type":"moved","member":"solo","move":"Kc","ms":60000,"covered":false}]');
INSERT INTO "log" VALUES('1a5ca502daef0a972b11ba9f',63,1798750224364,'solo','f50fb91eecc6',4,'[{"type":"moved","member":"solo","move":"redeal","ms":61000,"covered":false}]');
INSERT INTO "log" VALUES('1a5ca502daef0a972b11ba9f',64,1798750225364,'solo','ec12ac9f1711',4,'[{"type":"moved","member":"solo","move":"draw","ms":62000,"covered":false}]');
INSERT INTO "log" VALUES('1a5ca502daef0a972b11ba9f',65,1798750226364,'solo','5eaed13d13b0',4,'[{"type":"moved","member":"solo","move":"draw","ms":63000,"covered":false}]');
INSERT INTO "log" VALUES('1a5ca502daef0a972b11ba9f',66,1798750227364,'solo','79c115a775b8',4,'[{"type":"moved","member":"solo","move":"Qd+Ah","ms":64000,"covered":false}]');
INSERT INTO "log" VALUES('1a5ca502daef0a972b11ba9f',67,1798750228364,'solo','e0a8976765d6',4,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":2,"mode":"solo","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"Kc 2d Qc 7h 6s 8h Th 4d 7d Jh 9d Js Qs 8s 9c Qd Tc Qh Ts 5d 6h Ks 7c Ad 4h As Jd 8d Ac 6d 3d Kh 6c Td 2s 3c 9h Kd 7s 3s 9s 2c 3h 4c Ah 2h Jc 5h 8c 4s 5s 5c","deal_number":3,"ranked":false,"daily":null,"starts_at":1798750163364,"ends_at":null,"players":["solo"]},{"type":"board_of_run","terms":{"level":null,"deals":[],"allowance":3,"goal":null,"par":null},"first_deal":2,"earlier":{"boards":1,"points":1275,"taken":0,"moves":65,"dealt":1},"ms":65000,"assisted":false}]');
INSERT INTO "log" VALUES('1a5ca502daef0a972b11ba9f',68,1798750229364,'solo','5309a906e425',4,'[{"type":"moved","member":"solo","move":"draw","ms":66000,"covered":false}]');
INSERT INTO "log" VALUES('1a5ca502daef0a972b11ba9f',69,1798750230364,'solo','d5c22683ec58',4,'[{"type":"moved","member":"solo","move":"draw","ms":67000,"covered":false}]');
INSERT INTO "log" VALUES('1a5ca502daef0a972b11ba9f',70,1798750231364,'solo','61cf9121b741',4,'[{"type":"undone","member":"solo","moves":1,"ms":68000}]');
INSERT INTO "log" VALUES('20d021a6082d35e465461507',1,1798750232032,'solo','yf-dcJmhUoRd',4,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"6d Ks 7s 7d Jc Ts 4s As 9s Td Kc Ah Qd 2s 7h Kd 5h Qs 5d Ac 9d 2d Qc Jd 3s Js 4c 6c Th 9h Tc 6h Ad 2h 2c Jh 3c 5s 4d 8c 9c Kh 8s 7c 8d 6s 8h 3d Qh 4h 5c 3h","deal_number":null,"ranked":true,"daily":"2026-12-31","starts_at":1798750232032,"ends_at":1798765200000,"players":["solo"]},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('20d021a6082d35e465461507',2,1798750232097,'solo','3f991d9d69e9',4,'[{"type":"moved","member":"solo","move":"draw","ms":65,"covered":false}]');
INSERT INTO "log" VALUES('20d021a6082d35e465461507',3,1798750232105,'solo','5aa9c30ba977',4,'[{"type":"board_ended","member":"solo","state":"gave_up","ms":73}]');
INSERT INTO "log" VALUES('52903dbb9533b3149fab6167',1,1798750226503,'solo','Y1kWt6z9bgvH',4,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"5c 8s 7d 2d 6h 9h 6d Ac Jh 2h 8c Ah 7c 8h 6s Qd 4s 7s Kd Jd As Ad 2s 4c Ts 3h Qc 9d 4h Qh 5h Ks 6c 3s Th 5d 5s Tc Td 9c 9s 3c Kh Kc 2c 3d Jc 8d Qs Js 4d 7h","deal_number":9,"ranked":false,"daily":null,"starts_at":1798750226503,"ends_at":null,"players":["solo"]},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('52903dbb9533b3149fab6167',2,1798750226573,'solo','a05da20d776f',4,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('8abd30612b89aced21585f32',1,1798750235468,'solo','IGXtiVmXqLXJ',4,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"giza","passes":1,"open_stock":false,"covered_partner":false,"clear_all":true,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"giza","passes":1,"open_stock":false,"covered_partner":false,"clear_all":true,"draw":1,"face_down":false},"cards":"Ks Qc 3d Js 5d Kd 6s 3s 2c Ac Kh 8c Ah 9d 6c 5c 6d Ts Qs 4d 4h 2s Qh 7s 9s 5s As 8h 8d 4c 5h 3c Tc Th 7c 3h 7h 2h Jh Td Jc Qd Kc 2d 8s 6h 9h Jd 9c 7d 4s Ad","deal_number":4,"ranked":false,"daily":null,"starts_at":1798750235468,"ends_at":null,"players":["solo"]},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('8abd30612b89aced21585f32',2,1798750235535,'solo','d671877530cf',4,'[{"type":"moved","member":"solo","move":"7s+6h","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('8abd30612b89aced21585f32',3,1798750235549,'solo','4d56356c2a6c',4,'[{"type":"moved","member":"solo","move":"2s+Jd","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('8abd30612b89aced21585f32',4,1798750235558,'solo','53f3b6542cfc',4,'[{"type":"moved","member":"solo","move":"9h+4s","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('8abd30612b89aced21585f32',5,1798750235574,'solo','be96dfb5973b',4,'[{"type":"undone","member":"solo","moves":1,"ms":0}]');
INSERT INTO "log" VALUES('9d857e132905830f23f121d2',1,1798750164364,'solo','open',4,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"Qd Qc Kc 3c 4c 2c Kd 5c 4d Jd Js 6h Qs 6d 2d 9c Td Jc 8c 6c 8s 4s 5d Qh 7s 9d Ks 7c 6s 4h Ac 8h Ah 9s Tc 2s 3s Ts 9h 2h 3h Ad 7h 3d 5h 8d Kh 7d As 5s Th Jh","deal_number":2,"ranked":false,"daily":null,"starts_at":1798750164364,"ends_at":null,"players":["solo"]},{"type":"board_of_run","terms":{"level":null,"deals":[],"allowance":3,"goal":null,"par":null},"first_deal":2,"earlier":{"boards":0,"points":0,"taken":0,"moves":0,"dealt":0},"ms":0,"assisted":false},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('9d857e132905830f23f121d2',2,1798750164364,'solo','799528cd5223',4,'[{"type":"moved","member":"solo","move":"4s+9d","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('9d857e132905830f23f121d2',3,1798750165364,'solo','b3f4121d94d1',4,'[{"type":"moved","member":"solo","move":"Ks","ms":1000,"covered":false}]');
INSERT INTO "log" VALUES('9d857e132905830f23f121d2',4,1798750166364,'solo','a4e46a4eebc4',4,'[{"type":"moved","member":"solo","move":"draw","ms":2000,"covered":false}]');
INSERT INTO "log" VALUES('9d857e132905830f23f121d2',5,1798750167364,'solo','9d47357ceb15',4,'[{"type":"moved","member":"solo","move":"6c+7s","ms":3000,"covered":false}]');
INSERT INTO "log" VALUES('9d857e132905830f23f121d2',6,1798750168364,'solo','2c1b3348a6e1',4,'[{"type":"moved","member":"solo","move":"7c+6s","ms":4000,"covered":false}]');
INSERT INTO "log" VALUES('9d857e132905830f23f121d2',7,1798750169364,'solo','b19dde45bd57',4,'[{"type":"moved","member":"solo","move":"8s+5d","ms":5000,"covered":false}]');
INSERT INTO "log" VALUES('9d857e132905830f23f121d2',8,1798750170364,'solo','618cff95ff13',4,'[{"type":"moved","member":"solo","move":"draw","ms":6000,"covered":false}]');
INSERT INTO "log" VALUES('9d857e132905830f23f121d2',9,1798750171364,'solo','596e6f81d55a',4,'[{"type":"moved","member":"solo","move":"9c+4h","ms":7000,"covered":false}]');
INSERT INTO "log" VALUES('9d857e132905830f23f121d2',10,1798750172364,'solo','c3035bae3670',4,'[{"type":"moved","member":"solo","move":"draw","ms":8000,"covered":false}]');
INSERT INTO "log" VALUES('9d857e132905830f23f121d2',11,1798750173364,'solo','4de1f5d7ba40',4,'[{"type":"moved","member":"solo","move":"Qh+Ac","ms":9000,"covered":false}]');
INSERT INTO "log" VALUES('9d857e132905830f23f121d2',12,1798750174364,'solo','eb20edc26d10',4,'[{"type":"moved","member":"solo","move":"2d+Jc","ms":10000,"covered":false}]');
INSERT INTO "log" VALUES('9d857e132905830f23f121d2',13,1798750175364,'solo','1d8a0c3086a6',4,'[{"type":"moved","member":"solo","move":"draw","ms":11000,"covered":false}]');
INSERT INTO "log" VALUES('9d857e132905830f23f121d2',14,1798750176364,'solo','b6c1d697fd8c',4,'[{"type":"moved","member":"solo","move":"draw","ms":12000,"covered":false}]');
INSERT INTO "log" VALUES('9d857e132905830f23f121d2',15,1798750177364,'solo','a671f9bbce0d',4,'[{"type":"moved","member":"solo","move":"draw","ms":13000,"covered":false}]');
INSERT INTO "log" VALUES('9d857e132905830f23f121d2',16,1798750178364,'solo','2a4a6a00f9e2',4,'[{"type":"moved","member":"solo","move":"draw","ms":14000,"covered":false}]');
INSERT INTO "log" VALUES('9d857e132905830f23f121d2',17,1798750179364,'solo','650f97741e3a',4,'[{"type":"moved","member":"solo","move":"draw","ms":15000,"covered":false}]');
INSERT INTO "log" VALUES('9d857e132905830f23f121d2',18,1798750180364,'solo','612226af20e6',4,'[{"type":"moved","member":"solo","move":"draw","ms":16000,"covered":false}]');
INSERT INTO "log" VALUES('9d857e132905830f23f121d2',19,1798750181364,'solo','6dcd737c3b4f',4,'[{"type":"moved","member":"solo","move":"Td+3s","ms":17000,"covered":false}]');
INSERT INTO "log" VALUES('9d857e132905830f23f121d2',20,1798750182364,'solo','a8eafe1a7702',4,'[{"type":"moved","member":"solo","move":"Js+2s","ms":18000,"covered":false}]');
INSERT INTO "log" VALUES('9d857e132905830f23f121d2',21,1798750183364,'solo','aa7457679dba',4,'[{"type":"moved","member":"solo","move":"draw","ms":19000,"covered":false}]');
INSERT INTO "log" VALUES('9d857e132905830f23f121d2',22,1798750184364,'solo','a34f5d41f4db',4,'[{"type":"moved","member":"solo","move":"draw","ms":20000,"covered":false}]');
INSERT INTO "log" VALUES('9d857e132905830f23f121d2',23,1798750185364,'solo','c97f5c3928e1',4,'[{"type":"moved","member":"solo","move":"draw","ms":21000,"covered":false}]');
INSERT INTO "log" VALUES('9d857e132905830f23f121d2',24,1798750186364,'solo','b0e24419ad29',4,'[{"type":"moved","member":"solo","move":"draw","ms":22000,"covered":false}]');
INSERT INTO "log" VALUES('9d857e132905830f23f121d2',25,1798750187364,'solo','8aa7c651428c',4,'[{"type":"moved","member":"solo","move":"draw","ms":23000,"covered":false}]');
INSERT INTO "log" VALUES('9d857e132905830f23f121d2',26,1798750188364,'solo','478059a11d5c',4,'[{"type":"moved","member":"solo","move":"draw","ms":24000,"covered":false}]');
INSERT INTO "log" VALUES('9d857e132905830f23f121d2',27,1798750189364,'solo','ad7170a9cac1',4,'[{"type":"moved","member":"solo","move":"6h+7h","ms":25000,"covered":false}]');
INSERT INTO "log" VALUES('9d857e132905830f23f121d2',28,1798750190364,'solo','2eb6dbbc626c',4,'[{"type":"moved","member":"solo","move":"Kd","ms":26000,"covered":false}]');
INSERT INTO "log" VALUES('9d857e132905830f23f121d2',29,1798750191364,'solo','014e622fe9b3',4,'[{"type":"moved","member":"solo","move":"draw","ms":27000,"covered":false}]');
INSERT INTO "log" VALUES('9d857e132905830f23f121d2',30,1798750192364,'solo','4e9fbe4e2b39',4,'[{"type":"moved","member":"solo","move":"draw","ms":28000,"covered":false}]');
INSERT INTO "log" VALUES('9d857e132905830f23f121d2',31,1798750193364,'solo','378805266f3f',4,'[{"type":"moved","member":"solo","move":"8c+5h","ms":29000,"covered":false}]');
INSERT INTO "log" VALUES('9d857e132905830f23f121d2',32,1798750194364,'solo','778607445853',4,'[{"type":"moved","member":"solo","move":"draw","ms":30000,"covered":false}]');
INSERT INTO "log" VALUES('9d857e132905830f23f121d2',33,1798750195364,'solo','f1e7db4eade5',4,'[{"type":"moved","member":"solo","move":"draw","ms":31000,"covered":false}]');
INSERT INTO "log" VALUES('9d857e132905830f23f121d2',34,1798750196364,'solo','a184501bbf14',4,'[{"type":"moved","member":"solo","move":"Kh","ms":32000,"covered":false}]');
INSERT INTO "log" VALUES('9d857e132905830f23f121d2',35,1798750197364,'solo','5fbdfd63c9f0',4,'[{"type":"moved","member":"solo","move":"draw","ms":33000,"covered":false}]');
INSERT INTO "log" VALUES('9d857e132905830f23f121d2',36,1798750198364,'solo','687ae85a4198',4,'[{"type":"moved","member":"solo","move":"6d+7d","ms":34000,"covered":false}]');
INSERT INTO "log" VALUES('9d857e132905830f23f121d2',37,1798750199364,'solo','ec1d3bfcd55c',4,'[{"type":"moved","member":"solo","move":"draw","ms":35000,"covered":false}]');
INSERT INTO "log" VALUES('9d857e132905830f23f121d2',38,1798750200364,'solo','ccd6caa224c3',4,'[{"type":"moved","member":"solo","move":"Qs+As","ms":36000,"covered":false}]');
INSERT INTO "log" VALUES('9d857e132905830f23f121d2',39,1798750201364,'solo','cf5df5bdbf29',4,'[{"type":"moved","member":"solo","move":"5c+8d","ms":37000,"covered":false}]');
INSERT INTO "log" VALUES('9d857e132905830f23f121d2',40,1798750202364,'solo','adcc5a367b3b',4,'[{"type":"moved","member":"solo","move":"draw","ms":38000,"covered":false}]');
INSERT INTO "log" VALUES('9d857e132905830f23f121d2',41,1798750203364,'solo','4462f2efbee8',4,'[{"type":"moved","member":"solo","move":"draw","ms":39000,"covered":false}]');
INSERT INTO "log" VALUES('9d857e132905830f23f121d2',42,1798750204364,'solo','3c09364941e6',4,'[{"type":"moved","member":"solo","move":"3c+Th","ms":40000,"covered":false}]');
INSERT INTO "log" VALUES('9d857e132905830f23f121d2',43,1798750205364,'solo','67f10ee8d0d0',4,'[{"type":"moved","member":"solo","move":"draw","ms":41000,"covered":false}]');
INSERT INTO "log" VALUES('9d857e132905830f23f121d2',44,1798750206364,'solo','37adcde6060f',4,'[{"type":"moved","member":"solo","move":"redeal","ms":42000,"covered":false}]');
INSERT INTO "log" VALUES('9d857e132905830f23f121d2',45,1798750207364,'solo','6f333e2399c8',4,'[{"type":"moved","member":"solo","move":"draw","ms":43000,"covered":false}]');
INSERT INTO "log" VALUES('9d857e132905830f23f121d2',46,1798750208364,'solo','5c3ad7b07504',4,'[{"type":"moved","member":"solo","move":"draw","ms":44000,"covered":false}]');
INSERT INTO "log" VALUES('9d857e132905830f23f121d2',47,1798750209364,'solo','555f7f3a959c',4,'[{"type":"moved","member":"solo","move":"draw","ms":45000,"covered":false}]');
INSERT INTO "log" VALUES('9d857e132905830f23f121d2',48,1798750210364,'solo','bd50ebd3f3ed',4,'[{"type":"moved","member":"solo","move":"4d+9s","ms":46000,"covered":false}]');
INSERT INTO "log" VALUES('9d857e132905830f23f121d2',49,1798750211364,'solo','808402577f6a',4,'[{"type":"moved","member":"solo","move":"draw","ms":47000,"covered":false}]');
INSERT INTO "log" VALUES('9d857e132905830f23f121d2',50,1798750212364,'solo','d79648b0db84',4,'[{"type":"moved","member":"solo","move":"draw","ms":48000,"covered":false}]');
INSERT INTO "log" VALUES('9d857e132905830f23f121d2',51,1798750213364,'solo','1d4899b2d79f',4,'[{"type":"moved","member":"solo","move":"draw","ms":49000,"covered":false}]');
INSERT INTO "log" VALUES('9d857e132905830f23f121d2',52,1798750214364,'solo','e2ee6d9df401',4,'[{"type":"moved","member":"solo","move":"4c+9h","ms":50000,"covered":false}]');
INSERT INTO "log" VALUES('9d857e132905830f23f121d2',53,1798750215364,'solo','07158df93d76',4,'[{"type":"moved","member":"solo","move":"draw","ms":51000,"covered":false}]');
INSERT INTO "log" VALUES('9d857e132905830f23f121d2',54,1798750216364,'solo','592861d6f58d',4,'[{"type":"moved","member":"solo","move":"Jd+2h","ms":52000,"covered":false}]');
INSERT INTO "log" VALUES('9d857e132905830f23f121d2',55,1798750217364,'solo','71abe167346e',4,'[{"type":"moved","member":"solo","move":"draw","ms":53000,"covered":false}]');
INSERT INTO "log" VALUES('9d857e132905830f23f121d2',56,1798750218364,'solo','a80675eb5f5b',4,'[{"type":"moved","member":"solo","move":"draw","ms":54000,"covered":false}]');
INSERT INTO "log" VALUES('9d857e132905830f23f121d2',57,1798750219364,'solo','e8583b408a44',4,'[{"type":"moved","member":"solo","move":"Qc+Ad","ms":55000,"covered":false}]');
INSERT INTO "log" VALUES('9d857e132905830f23f121d2',58,1798750220364,'solo','167b0ee027d8',4,'[{"type":"moved","member":"solo","move":"draw","ms":56000,"covered":false}]');
INSERT INTO "log" VALUES('9d857e132905830f23f121d2',59,1798750221364,'solo','28b7f75dcd72',4,'[{"type":"moved","member":"solo","move":"draw","ms":57000,"covered":false}]');
INSERT INTO "log" VALUES('9d857e132905830f23f121d2',60,1798750222364,'solo','43ae8cdb1620',4,'[{"type":"moved","member":"solo","move":"draw","ms":58000,"covered":false}]');
INSERT INTO "log" VALUES('9d857e132905830f23f121d2',61,1798750223364,'solo','d71be432cb58',4,'[{"type":"moved","member":"solo","move":"2c+Jh","ms":59000,"covered":false}]');
INSERT INTO "log" VALUES('9d857e132905830f23f121d2',62,1798750224364,'solo','167b6755a244',4,'[{"type":"moved","member":"solo","move":"Kc","ms":60000,"covered":false}]');
INSERT INTO "log" VALUES('9d857e132905830f23f121d2',63,1798750225364,'solo','fa5b9f7750a0',4,'[{"type":"moved","member":"solo","move":"redeal","ms":61000,"covered":false}]');
INSERT INTO "log" VALUES('9d857e132905830f23f121d2',64,1798750226364,'solo','b98c7c042f13',4,'[{"type":"moved","member":"solo","move":"draw","ms":62000,"covered":false}]');
INSERT INTO "log" VALUES('9d857e132905830f23f121d2',65,1798750227364,'solo','185fc50388db',4,'[{"type":"moved","member":"solo","move":"draw","ms":63000,"covered":false}]');
INSERT INTO "log" VALUES('9d857e132905830f23f121d2',66,1798750228364,'solo','4062fb4b06df',4,'[{"type":"moved","member":"solo","move":"Qd+Ah","ms":64000,"covered":false}]');
INSERT INTO "log" VALUES('9d857e132905830f23f121d2',67,1798750229364,'solo','27554cba5cfb',4,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":2,"mode":"solo","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"Qd Qc Kc 3c 4c 2c Kd 5c 4d Jd Js 6h Qs 6d 2d 9c Td Jc 8c 6c 8s 4s 5d Qh 7s 9d Ks 7c 6s 4h Ac 8h Ah 9s Tc 2s 3s Ts 9h 2h 3h Ad 7h 3d 5h 8d Kh 7d As 5s Th Jh","deal_number":2,"ranked":false,"daily":null,"starts_at":1798750164364,"ends_at":null,"players":["solo"]},{"type":"board_of_run","terms":{"level":null,"deals":[],"allowance":3,"goal":null,"par":null},"first_deal":2,"earlier":{"boards":1,"points":1275,"taken":0,"moves":65,"dealt":1},"ms":65000,"assisted":false}]');
INSERT INTO "log" VALUES('9d857e132905830f23f121d2',68,1798750230364,'solo','76484e9ffe54',4,'[{"type":"moved","member":"solo","move":"draw","ms":66000,"covered":false}]');
INSERT INTO "log" VALUES('9d857e132905830f23f121d2',69,1798750231364,'solo','5c40385e6175',4,'[{"type":"run_ended","member":"solo","ms":67000}]');
INSERT INTO "log" VALUES('d80d8562664afc0e10e010e6',1,1798750226222,'solo','l1HNWaPzpO-u',4,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":2,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pyramid","passes":2,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"3d 8s 4s 9d 5d 8h 6h 2c 2s 2d Qh Td Ah Qs 9h Tc 7s Qc Ts Kc 6c Ks Kd 5h 9c Qd Jh 5c Jc Ad 7h As 4h 8c Jd 8d 9s 7c Th 3h Kh 4c 3s 2h 4d 3c 6d 7d Js Ac 6s 5s","deal_number":7,"ranked":false,"daily":null,"starts_at":1798750226222,"ends_at":null,"players":["solo"]},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('d80d8562664afc0e10e010e6',2,1798750226263,'solo','ed5da67a79cc',4,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('d80d8562664afc0e10e010e6',3,1798750226272,'solo','b468d9a80514',4,'[{"type":"board_ended","member":"solo","state":"gave_up","ms":0}]');
INSERT INTO "log" VALUES('d80d8562664afc0e10e010e6',4,1798750226307,NULL,'C0oYMRYPUM9i',4,'[{"type":"shelved","set_aside":true}]');
INSERT INTO "log" VALUES('d80d8562664afc0e10e010e6',5,1798750226315,NULL,'75n_5lZO4nHX',4,'[{"type":"shelved","set_aside":true}]');
INSERT INTO "log" VALUES('d87d1ef9a3b0224bd1c5b1ae',1,1798750226292,'solo','66kxo0Uw2CS0',4,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"4c 5h 3s Td Kd 3d Kc Ah 8s 2d 3c Jc 4d 5s 6h 6d 7d Ks 8h 9c 9h Tc Qd 4s Qh Qs 7h 7c Ts 7s 8d 2h Jh 9s 9d 5c 5d As 3h 2s Qc 2c 4h 6c Ac Th Js Ad 6s Kh 8c Jd","deal_number":8,"ranked":false,"daily":null,"starts_at":1798750226292,"ends_at":null,"players":["solo"]},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('d87d1ef9a3b0224bd1c5b1ae',2,1798750226354,'solo','fa12cff61d27',4,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('d87d1ef9a3b0224bd1c5b1ae',3,1798750226516,NULL,'IIOu_MN6nnBz',4,'[{"type":"shelved","set_aside":true}]');
INSERT INTO "log" VALUES('d87d1ef9a3b0224bd1c5b1ae',4,1798750226531,NULL,'LqpUSwqOfqbJ',4,'[{"type":"shelved","set_aside":true}]');
INSERT INTO "log" VALUES('dbbd7b97b0b3420ab8c334d3',1,1798750225646,'solo','l2yO5KkeAcLp',4,'[{"type":"snapshot","kind":"solo","settings":{"rules":{"game":"pharaoh","passes":1,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"solo","time_limit":null,"deals":"any","rounds":0},"members":[{"id":"solo","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0}],"host":"solo","locked":true,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":1,"mode":"solo","rules":{"game":"pharaoh","passes":1,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"5h 8h 8d 5c 4s Qc Ad Kh Ks Ah 2c 4h 9c 4d 7d 4c 9h Ac 5d 8c Jd Tc 6h 3d Qd As Jh 3h Ts Qs 6s Jc 3c 2h 9s 3s 7s Qh Kc 9d Th 5s 7h 8s Td 2s 6d Js Kd 7c 6c 2d","deal_number":137,"ranked":false,"daily":null,"starts_at":1798750225646,"ends_at":null,"players":["solo"]},{"type":"shelved","set_aside":false}]');
INSERT INTO "log" VALUES('dbbd7b97b0b3420ab8c334d3',2,1798750225728,'solo','0a6ee6ec6f3c',4,'[{"type":"moved","member":"solo","move":"Tc+3d","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('dbbd7b97b0b3420ab8c334d3',3,1798750225752,'solo','19de119b2bed',4,'[{"type":"moved","member":"solo","move":"3h+Ts","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('dbbd7b97b0b3420ab8c334d3',4,1798750225774,'solo','9b12e4fda3d1',4,'[{"type":"moved","member":"solo","move":"Qd+As","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('dbbd7b97b0b3420ab8c334d3',5,1798750225792,'solo','1091e67f252e',4,'[{"type":"moved","member":"solo","move":"Jh+2h","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('dbbd7b97b0b3420ab8c334d3',6,1798750225807,'solo','2a40532c1a98',4,'[{"type":"moved","member":"solo","move":"Ac+Qs","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('dbbd7b97b0b3420ab8c334d3',7,1798750225809,'solo','73fcb782287a',4,'[{"type":"moved","member":"solo","move":"5d+8c","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('dbbd7b97b0b3420ab8c334d3',8,1798750225819,'solo','8b43d3256e33',4,'[{"type":"moved","member":"solo","move":"4d+9s","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('dbbd7b97b0b3420ab8c334d3',9,1798750225822,'solo','d89cb9f23a3e',4,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('dbbd7b97b0b3420ab8c334d3',10,1798750225829,'solo','c0500cd4af43',4,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('dbbd7b97b0b3420ab8c334d3',11,1798750225831,'solo','ee822135db3d',4,'[{"type":"moved","member":"solo","move":"6h+7s","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('dbbd7b97b0b3420ab8c334d3',12,1798750225851,'solo','9ecf9dd89e0a',4,'[{"type":"moved","member":"solo","move":"4c+9h","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('dbbd7b97b0b3420ab8c334d3',13,1798750225859,'solo','34aefee83d90',4,'[{"type":"moved","member":"solo","move":"2c+Jd","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('dbbd7b97b0b3420ab8c334d3',14,1798750225882,'solo','787804344a1b',4,'[{"type":"moved","member":"solo","move":"4h+9c","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('dbbd7b97b0b3420ab8c334d3',15,1798750225886,'solo','d2a75b29b9f3',4,'[{"type":"moved","member":"solo","move":"Ks","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('dbbd7b97b0b3420ab8c334d3',16,1798750225892,'solo','4cb0124e0f7f',4,'[{"type":"moved","member":"solo","move":"Kh","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('dbbd7b97b0b3420ab8c334d3',17,1798750225900,'solo','f62f474f0a23',4,'[{"type":"moved","member":"solo","move":"7d+6s","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('dbbd7b97b0b3420ab8c334d3',18,1798750225902,'solo','d7235bdd68dc',4,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('dbbd7b97b0b3420ab8c334d3',19,1798750225909,'solo','71f8501098bf',4,'[{"type":"moved","member":"solo","move":"Ah+Qh","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('dbbd7b97b0b3420ab8c334d3',20,1798750225916,'solo','c3f008934f45',4,'[{"type":"moved","member":"solo","move":"Qc+Ad","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('dbbd7b97b0b3420ab8c334d3',21,1798750225921,'solo','c4c2ff8d76cd',4,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('dbbd7b97b0b3420ab8c334d3',22,1798750225928,'solo','c5cfcff84d83',4,'[{"type":"moved","member":"solo","move":"Kc","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('dbbd7b97b0b3420ab8c334d3',23,1798750225951,'solo','4db945e735dd',4,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('dbbd7b97b0b3420ab8c334d3',24,1798750225960,'solo','d34ff873d7fb',4,'[{"type":"moved","member":"solo","move":"4s+9d","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('dbbd7b97b0b3420ab8c334d3',25,1798750225963,'solo','1950af0043ce',4,'[{"type":"moved","member":"solo","move":"8d+5c","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('dbbd7b97b0b3420ab8c334d3',26,1798750225971,'solo','592a95e25dcd',4,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('dbbd7b97b0b3420ab8c334d3',27,1798750225974,'solo','37d0e33a2ab7',4,'[{"type":"moved","member":"solo","move":"3c+Th","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('dbbd7b97b0b3420ab8c334d3',28,1798750225979,'solo','575c8889f8b6',4,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('dbbd7b97b0b3420ab8c334d3',29,1798750225983,'solo','380f28cd07c6',4,'[{"type":"moved","member":"solo","move":"8h+5s","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('dbbd7b97b0b3420ab8c334d3',30,1798750225989,'solo','5e0e7a46cebc',4,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('dbbd7b97b0b3420ab8c334d3',31,1798750225995,'solo','bf81dd35b5fc',4,'[{"type":"moved","member":"solo","move":"draw","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('dbbd7b97b0b3420ab8c334d3',32,1798750225997,'solo','a54f85006b9d',4,'[{"type":"moved","member":"solo","move":"5h+8s","ms":0,"covered":false}]');
INSERT INTO "log" VALUES('zv3t-n784-wvf9',1,1798750232139,NULL,'v-6B3IaQ5kq-',4,'[{"type":"snapshot","kind":"friends","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"race","time_limit":300,"deals":"any","rounds":0},"members":[],"host":null,"locked":false,"hosts_away":["HW40Wddr.562ecf03b412dd14"],"host_key":null,"chat_off":false}]');
INSERT INTO "log" VALUES('zv3t-n784-wvf9',2,1798750232190,'HW40Wddr.562ecf03b412dd14','30578070bd67',4,'[{"type":"placed","member":"HW40Wddr.562ecf03b412dd14","status":"seated","colour":0,"bot":null},{"type":"host_passed","member":"HW40Wddr.562ecf03b412dd14","hosts_away":[]}]');
INSERT INTO "log" VALUES('zv3t-n784-wvf9',3,1798750232208,'0IdwZNGK','f876059ec543',4,'[{"type":"placed","member":"0IdwZNGK","status":"seated","colour":1,"bot":null}]');
INSERT INTO "log" VALUES('zv3t-n784-wvf9',4,1798750232217,'HW40Wddr.562ecf03b412dd14','1eee4dab16ce',4,'[{"type":"snapshot","kind":"friends","settings":{"rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"mode":"race","time_limit":300,"deals":"any","rounds":0},"members":[{"id":"HW40Wddr.562ecf03b412dd14","status":"seated","colour":0,"bot":null,"wins":0,"points":0,"ms":0},{"id":"0IdwZNGK","status":"seated","colour":1,"bot":null,"wins":0,"points":0,"ms":0}],"host":"HW40Wddr.562ecf03b412dd14","locked":false,"hosts_away":[],"host_key":null,"chat_off":false},{"type":"round_dealt","number":1,"mode":"race","rules":{"game":"pyramid","passes":3,"open_stock":false,"covered_partner":false,"clear_all":false,"draw":1,"face_down":false},"cards":"3h Ah Th 9h 9d 7s Ts 5c As Ad 3c Td Tc 2h 3d 2s Qd 7c Qs 5s Kd 8c 3s 5h 4h 7d Ac Kc 2d Qh Ks 7h 6d 6s 4s 2c Js 6c Jd Jc 8h 5d 4c 9s 6h 8s 8d Jh Qc Kh 4d 9c","deal_number":null,"ranked":true,"daily":null,"starts_at":1798750235217,"ends_at":1798750535217,"players":["HW40Wddr.562ecf03b412dd14","0IdwZNGK"]}]');
INSERT INTO "log" VALUES('zv3t-n784-wvf9',5,1798750235228,NULL,'QcdfDccpOcA3',4,'[{"type":"play_began"}]');
INSERT INTO "log" VALUES('zv3t-n784-wvf9',6,1798750235253,'HW40Wddr.562ecf03b412dd14','90ec017234a6',4,'[{"type":"said","member":"HW40Wddr.562ecf03b412dd14"}]');
INSERT INTO "log" VALUES('zv3t-n784-wvf9',7,1798750235264,'HW40Wddr.562ecf03b412dd14','901413cd3060',4,'[{"type":"moved","member":"HW40Wddr.562ecf03b412dd14","move":"draw","ms":47,"covered":false}]');
INSERT INTO "log" VALUES('zv3t-n784-wvf9',8,1798750235267,'HW40Wddr.562ecf03b412dd14','0825c1953ee1',4,'[{"type":"board_ended","member":"HW40Wddr.562ecf03b412dd14","state":"gave_up","ms":50}]');
INSERT INTO "log" VALUES('zv3t-n784-wvf9',9,1798750235276,'0IdwZNGK','c1e01f47e0fb',4,'[{"type":"said","member":"0IdwZNGK"}]');
INSERT INTO "log" VALUES('zv3t-n784-wvf9',10,1798750235285,'0IdwZNGK','7ec1f08f52b4',4,'[{"type":"moved","member":"0IdwZNGK","move":"draw","ms":68,"covered":false}]');
INSERT INTO "log" VALUES('zv3t-n784-wvf9',11,1798750235293,'0IdwZNGK','c697836ca6d6',4,'[{"type":"board_ended","member":"0IdwZNGK","state":"gave_up","ms":76},{"type":"round_ended","winners":[]}]');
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
INSERT INTO "members" VALUES('0c26583ceab5880eed061a02','solo','91935c216d5ffcef087db3a90d7d6ec2','','level:2',1,1,1798750191364,NULL,0,NULL,NULL);
INSERT INTO "members" VALUES('1a5ca502daef0a972b11ba9f','solo','91935c216d5ffcef087db3a90d7d6ec2','','run:pyramid?',1,1,1798750163364,NULL,0,NULL,NULL);
INSERT INTO "members" VALUES('20d021a6082d35e465461507','solo','91935c216d5ffcef087db3a90d7d6ec2','','pyramid/2026-12-31',1,1,1798750232032,NULL,0,NULL,NULL);
INSERT INTO "members" VALUES('52903dbb9533b3149fab6167','solo','91935c216d5ffcef087db3a90d7d6ec2','','pyramid',1,1,1798750226503,NULL,0,NULL,NULL);
INSERT INTO "members" VALUES('8abd30612b89aced21585f32','solo','91935c216d5ffcef087db3a90d7d6ec2','','giza',1,1,1798750235468,NULL,0,NULL,NULL);
INSERT INTO "members" VALUES('9d857e132905830f23f121d2','solo','91935c216d5ffcef087db3a90d7d6ec2','','run:pyramid?',1,1,1798750164364,NULL,0,NULL,NULL);
INSERT INTO "members" VALUES('d80d8562664afc0e10e010e6','solo','91935c216d5ffcef087db3a90d7d6ec2','','pyramid',0,1,1798750226222,NULL,0,NULL,NULL);
INSERT INTO "members" VALUES('d87d1ef9a3b0224bd1c5b1ae','solo','91935c216d5ffcef087db3a90d7d6ec2','','pyramid',0,1,1798750226292,NULL,0,NULL,NULL);
INSERT INTO "members" VALUES('dbbd7b97b0b3420ab8c334d3','solo','91935c216d5ffcef087db3a90d7d6ec2','','pharaoh',1,1,1798750225646,NULL,0,NULL,NULL);
INSERT INTO "members" VALUES('zv3t-n784-wvf9','0IdwZNGK','guest-fe7d158352b97438f3fd7305479a5872','Zoë',NULL,0,3,1798750232208,NULL,0,NULL,NULL);
INSERT INTO "members" VALUES('zv3t-n784-wvf9','HW40Wddr.562ecf03b412dd14','91935c216d5ffcef087db3a90d7d6ec2','Keeper',NULL,0,2,1798750232190,NULL,0,NULL,NULL);
CREATE TABLE players (
	id TEXT NOT NULL, 
	preferences TEXT NOT NULL, 
	active_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "players" VALUES('91935c216d5ffcef087db3a90d7d6ec2','{"theme":"day","nickname":"Keeper"}',1798750235468);
INSERT INTO "players" VALUES('guest-fe7d158352b97438f3fd7305479a5872','{"nickname":"Zoë"}',1798750232208);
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
	ended_at BIGINT NOT NULL, accuracy SMALLINT, 
	PRIMARY KEY (table_code, member, round)
)
 WITHOUT ROWID

;
INSERT INTO "results" VALUES('20d021a6082d35e465461507','solo',1,1,'solo','pyramid','',NULL,'761b7d3b59b09e0ed237d8df','2026-12-31',1,'gave_up',0,28,1,73,0,0,1,1,1798750232032,1798750232105,NULL);
INSERT INTO "results" VALUES('d80d8562664afc0e10e010e6','solo',1,1,'solo','pyramid','passes=2',7,'5358e64c0d37c86bb9b465ed',NULL,0,'gave_up',0,28,1,0,0,0,1,1,1798750226222,1798750226272,NULL);
INSERT INTO "results" VALUES('d87d1ef9a3b0224bd1c5b1ae','solo',1,1,'solo','pyramid','',8,'f25c6e46d514f7d808fccf77',NULL,0,'left',0,28,1,0,0,0,1,1,1798750226292,1798750226516,NULL);
INSERT INTO "results" VALUES('dbbd7b97b0b3420ab8c334d3','solo',1,1,'solo','pharaoh','',137,'9d44337567382012000d211a',NULL,0,'won',28,28,31,0,0,0,1,1,1798750225646,1798750225997,NULL);
INSERT INTO "results" VALUES('zv3t-n784-wvf9','0IdwZNGK',1,4,'race','pyramid','',NULL,'b643d2edfb5f86bb68838cfd',NULL,1,'gave_up',0,28,1,76,0,0,0,2,1798750235217,1798750235293,NULL);
INSERT INTO "results" VALUES('zv3t-n784-wvf9','HW40Wddr.562ecf03b412dd14',1,4,'race','pyramid','',NULL,'b643d2edfb5f86bb68838cfd',NULL,1,'gave_up',0,28,1,50,0,0,0,2,1798750235217,1798750235293,NULL);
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
INSERT INTO "runs" VALUES('91935c216d5ffcef087db3a90d7d6ec2','22c0abfd6217ce2c8936724c','pyramid','{}',1275,1,0,'[2]','[["4s+9d","Ks","draw","6c+7s","7c+6s","8s+5d","draw","9c+4h","draw","Qh+Ac","2d+Jc","draw","draw","draw","draw","draw","draw","Td+3s","Js+2s","draw","draw","draw","draw","draw","draw","6h+7h","Kd","draw","draw","8c+5h","draw","draw","Kh","draw","6d+7d","draw","Qs+As","5c+8d","draw","draw","3c+Th","draw","redeal","draw","draw","draw","4d+9s","draw","draw","draw","4c+9h","draw","Jd+2h","draw","draw","Qc+Ad","draw","draw","draw","2c+Jh","Kc","redeal","draw","draw","Qd+Ah"]]',1798750235356);
INSERT INTO "runs" VALUES('91935c216d5ffcef087db3a90d7d6ec2','74b84ee88a4b78fe677201c0','pyramid','{}',1275,1,0,'[2,2]','[["4s+9d","Ks","draw","6c+7s","7c+6s","8s+5d","draw","9c+4h","draw","Qh+Ac","2d+Jc","draw","draw","draw","draw","draw","draw","Td+3s","Js+2s","draw","draw","draw","draw","draw","draw","6h+7h","Kd","draw","draw","8c+5h","draw","draw","Kh","draw","6d+7d","draw","Qs+As","5c+8d","draw","draw","3c+Th","draw","redeal","draw","draw","draw","4d+9s","draw","draw","draw","4c+9h","draw","Jd+2h","draw","draw","Qc+Ad","draw","draw","draw","2c+Jh","Kc","redeal","draw","draw","Qd+Ah"],["draw"]]',1798750231364);
CREATE TABLE sessions (
	token_hash TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (token_hash)
);
INSERT INTO "sessions" VALUES('eb6506860dab5c16f50492cd8a3aab157c125fc1cad30a0973c7b82a4ec0c87b','91935c216d5ffcef087db3a90d7d6ec2',1798750226141);
INSERT INTO "sessions" VALUES('8435e84dd8748a1e471895b05ddf0842d55821f9f0dd6f79a922c319d5896350','91935c216d5ffcef087db3a90d7d6ec2',1798750226386);
CREATE TABLE solutions_seen (
	player_id TEXT NOT NULL, 
	level TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	PRIMARY KEY (player_id, level)
);
INSERT INTO "solutions_seen" VALUES('91935c216d5ffcef087db3a90d7d6ec2','2',1798750191364);
CREATE TABLE spells (
	began_at BIGINT NOT NULL, 
	seen_at BIGINT NOT NULL, 
	PRIMARY KEY (began_at)
);
INSERT INTO "spells" VALUES(0,1799009435599);
CREATE TABLE tables (
	code TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	snapshot_seq INTEGER NOT NULL, 
	due_at BIGINT, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (code)
);
INSERT INTO "tables" VALUES('dbbd7b97b0b3420ab8c334d3','solo',1,NULL,1798750225646);
INSERT INTO "tables" VALUES('d80d8562664afc0e10e010e6','solo',1,NULL,1798750226222);
INSERT INTO "tables" VALUES('d87d1ef9a3b0224bd1c5b1ae','solo',1,NULL,1798750226292);
INSERT INTO "tables" VALUES('52903dbb9533b3149fab6167','solo',1,NULL,1798750226503);
INSERT INTO "tables" VALUES('20d021a6082d35e465461507','solo',1,NULL,1798750232032);
INSERT INTO "tables" VALUES('zv3t-n784-wvf9','friends',4,NULL,1798750232139);
INSERT INTO "tables" VALUES('0c26583ceab5880eed061a02','solo',1,NULL,1798750191364);
INSERT INTO "tables" VALUES('9d857e132905830f23f121d2','solo',67,NULL,1798750164364);
INSERT INTO "tables" VALUES('1a5ca502daef0a972b11ba9f','solo',67,NULL,1798750163364);
INSERT INTO "tables" VALUES('8abd30612b89aced21585f32','solo',1,NULL,1798750235468);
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
INSERT INTO "tries" VALUES('0c26583ceab5880eed061a02','2','pyramid','',1819850096,'won',23,28,2,340,0,1,40,40000,1,1798750191364,1798750231364);
INSERT INTO "tries" VALUES('1a5ca502daef0a972b11ba9f',NULL,'pyramid','',2,'playing',0,28,0,1275,1,2,66,68000,1,1798750163364,1798750231364);
INSERT INTO "tries" VALUES('9d857e132905830f23f121d2',NULL,'pyramid','',2,'ended',0,28,0,1275,1,2,66,67000,0,1798750164364,1798750231364);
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
CREATE INDEX ix_reports_at ON reports (at);
CREATE INDEX ix_reports_player_id ON reports (player_id);
CREATE INDEX ix_reports_reporter_id ON reports (reporter_id);
CREATE INDEX ix_report_lines_player_id ON report_lines (player_id);
CREATE INDEX ix_acts_subject ON acts (subject);
CREATE INDEX ix_acts_at ON acts (at);
CREATE INDEX ix_acts_until ON acts (until);
CREATE INDEX ix_acts_player_id ON acts (player_id);
CREATE INDEX ix_acts_table_code ON acts (table_code);
CREATE INDEX ix_members_replies_to ON members (replies_to) WHERE replies_to IS NOT NULL;
COMMIT;
